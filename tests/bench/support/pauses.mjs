// Times work on the page, and the longest that our own code holds the page up.
import { openPage } from "../../browser/browser.mjs";
import { instrument } from "./instruments.mjs";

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

export async function timed(page, work) {
  await page.evaluate(() => ownTasks.splice(0));
  const start = performance.now();
  await work();
  await page.evaluate(() => meter.finish());
  const total = performance.now() - start;
  await page.waitForTimeout(20);
  return { total, pause: await page.evaluate(() => Math.max(0, ...ownTasks)) };
}

export async function openTimedPage(browser) {
  const page = await openPage(browser, "", {
    viewport: { width: 1440, height: 900 },
    before: `(${timeOwnWork})();(${instrument})()`,
  });
  await page.waitForTimeout(1500);
  return page;
}
