// Every lesson's time to open and frame time.
import { launch, load } from "../browser/browser.mjs";
import { median, verdict } from "./support/instruments.mjs";
import { openTimedPage, timed } from "./support/pauses.mjs";

async function frameTime(page, id) {
  const times = [];
  for (let i = 1; i <= 5; i++) {
    await page.evaluate(() => meter.whole.splice(0));
    await load(page, `lesson=${id}&time=${i / 10}`);
    times.push(await page.evaluate(() => Math.max(...meter.whole)));
  }
  return median(times);
}

const browser = await launch();
const page = await openTimedPage(browser);
const ids = await page.evaluate(() => texelscope.catalog().lessons.map(({ id }) => id));
const cell = (value) => value.toFixed(0).padStart(8);
console.log(
  `\n${"Lesson, in ms on llvmpipe".padEnd(26)}    open   pause   frame   (pause: our longest hold on the page)`,
);
let worst = 0;
for (const id of ids) {
  const { total, pause } = await timed(page, () => load(page, `lesson=${id}`));
  worst = Math.max(worst, pause);
  console.log(`  ${id.padEnd(24)}${cell(total)}${cell(pause)}${cell(await frameTime(page, id))}`);
}
console.log(`  The longest pause is ${worst.toFixed(0)} ms, against 100: ${verdict(worst <= 100)}`);
await browser.close();
