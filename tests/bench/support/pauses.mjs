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

// The processor time of the page's longest task.
function longestTask(trace) {
  const events = JSON.parse(trace).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain");
  return events
    .filter((event) => threads.some(({ pid, tid }) => event.pid === pid && event.tid === tid))
    .reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

// Both measures overstate our longest task, so the pause is the smaller. The timer also counts the
// time for which the rasteriser has the page's core, and the processor time also counts uploads.
export async function timed(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel"] });
  await page.evaluate(() => ownTasks.splice(0));
  const start = performance.now();
  await work();
  await page.evaluate(() => meter.finish());
  const total = performance.now() - start;
  await page.waitForTimeout(20);
  const delay = await page.evaluate(() => Math.max(0, ...ownTasks));
  return { total, pause: Math.min(delay, longestTask(await browser.stopTracing())) };
}

export async function openTimedPage(browser) {
  const page = await openPage(browser, "", {
    viewport: { width: 1440, height: 900 },
    before: `(${timeOwnWork})();(${instrument})()`,
  });
  await page.waitForTimeout(1500);
  return page;
}
