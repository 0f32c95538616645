// Every lesson's time to open and frame time, and large photos from drop to picture.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { launch, load, openPage, settle } from "../browser/browser.mjs";
import { instrument, median, verdict } from "./support/instruments.mjs";

// Time inside GL calls is the driver's (compiling, uploading, waiting), so it is counted apart.
function timeOwnWork() {
  let driver = 0;
  window.ownTasks = [];
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.keys(prototype).filter((key) =>
    /^(get(Program|Error|Active|Uniform|Extension)|readPixels|tex|compressed|bufferData|generateMipmap|link|compile|draw)/.test(
      key,
    ),
  )) {
    const call = Object.getOwnPropertyDescriptor(prototype, name).value;
    if (!call) continue;
    prototype[name] = function (...values) {
      const start = performance.now();
      const result = call.apply(this, values);
      driver += performance.now() - start;
      return result;
    };
  }
  // Whatever holds up a 4 ms timer is one pause of the page.
  let last = performance.now();
  setInterval(() => {
    window.ownTasks.push(performance.now() - last - driver - 4);
    driver = 0;
    last = performance.now();
  }, 4);
}

async function timed(page, work) {
  await page.evaluate(() => ownTasks.splice(0));
  const start = performance.now();
  await work();
  await page.evaluate(() => meter.finish());
  const total = performance.now() - start;
  await page.waitForTimeout(20);
  return { total, pause: await page.evaluate(() => Math.max(0, ...ownTasks)) };
}

async function frameTime(page, id) {
  const times = [];
  for (let i = 1; i <= 5; i++) {
    await page.evaluate(() => meter.whole.splice(0));
    await load(page, `lesson=${id}&time=${i / 10}`);
    times.push(await page.evaluate(() => Math.max(...meter.whole)));
  }
  return median(times);
}

// Noise on a gradient, which compresses about as a photo does.
function photo(size) {
  const path = `build/bench/photo-${size}.jpg`;
  if (!existsSync(path))
    execFileSync("convert", [
      "-size",
      "1000x750",
      "-seed",
      "1",
      "plasma:",
      "-write",
      "mpr:tile",
      "+delete",
      "-size",
      size,
      "tile:mpr:tile",
      "-depth",
      "8",
      "-quality",
      "90",
      path,
    ]);
  return path;
}

const browser = await launch();
const page = await openPage(browser, "", {
  viewport: { width: 1440, height: 900 },
  before: `(${timeOwnWork})();(${instrument})()`,
});
await page.waitForTimeout(1500);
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

await load(page, "filter=mipmap");
for (const size of ["400x300", "4000x3000", "8000x6000"]) {
  const path = photo(size);
  const { total, pause } = await timed(page, () =>
    page.setInputFiles("#picker", path).then(() => settle(page)),
  );
  const failure = await page.textContent("#message");
  if (failure) throw new Error(failure);
  console.log(
    `  A ${size} JPEG shows in ${total.toFixed(0)} ms. The longest pause is ${pause.toFixed(0)}, against 50: ${verdict(pause <= 50)}`,
  );
}
await browser.close();
