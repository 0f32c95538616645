// The page by screen reader, keyboard and touch, on a projector and on a phone.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { faultsInBothThemes, faultsOf, PHONE, PROJECTOR } from "./access.mjs";
import { closePage, launch, load, openPage, PAGE, settle, stateOf } from "./browser.mjs";

const LESSON_PARTS = "#panel, #scene, #bench, #notes";
let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

test("every lesson is still, fits and passes axe: light on a projector, dark on a phone", async () => {
  const page = await openPage(browser, "", {
    ...PROJECTOR,
    reducedMotion: "reduce",
    before: axe.source,
  });
  const faults = [];
  const inspect = async (name, parts) =>
    faults.push(...(await faultsInBothThemes(page, name, parts)));
  await page.click("#more summary");
  for (const { id, compare } of (await page.evaluate(() => texelscope.catalog())).lessons) {
    // Large pixels keep the drawing cheap.
    await load(page, `lesson=${id}&view=wipe&${compare}&probe=0.05,0.1&pixel=4`);
    const state = `${await stateOf(page)}`;
    await inspect(id, LESSON_PARTS);
    assert.equal(`${await stateOf(page)}`, state);
  }

  for (const activity of ["clinic=edge-line&guess=1", "clinic=edge-line&guess=4", "exercise=lod"]) {
    await load(page, `${activity}&pixel=4`);
    if (activity.startsWith("exercise")) {
      await page.getByLabel("ρ", { exact: true }).fill("0");
      for (const name of ["Check", "Show the working"])
        await page.getByText(name, { exact: true }).click();
    }
    await inspect(activity, "#panel");
  }

  await load(page, "lesson=filtering&probe=0.05,0.1&pixel=4");
  await page.click("#menu");
  await page.click("#overflow-button");
  await inspect("menus");
  await page.getByText("Save for slides…").click();
  await page.waitForSelector("dialog[open]");
  await inspect("dialog");
  await page.keyboard.press("Escape");
  // A full screen could not be resized.
  await page.evaluate(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
  await page.click("#present");
  await inspect("presenting");
  assert.deepEqual(faults, []);
  await closePage(page);
});

test("an embedded lesson passes axe", async () => {
  const page = await openPage(browser, "lesson=uv&probe=0.3,0", {
    address: `${PAGE}?embed`,
    viewport: { width: 700, height: 480 },
    before: axe.source,
  });
  assert.deepEqual(await faultsOf(page), []);
  await closePage(page);
});

test("the keyboard alone reaches the probe, whose result is spoken and copied as text", async () => {
  const page = await openPage(browser, "lesson=filtering&filter=linear", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  for (const key of ["Tab", "Enter", "Enter", "ArrowRight"]) await page.keyboard.press(key);
  await settle(page);
  const [x, y] = await page.$eval("canvas", ({ width, height }) => [(width >> 1) + 1, height >> 1]);
  await page
    .getByRole("status")
    .getByText(`Pixel ${x}, ${y}; Filter: LINEAR;`)
    .waitFor({ state: "attached" });
  await page.press("#overflow-button", "Enter");
  await page.getByText("Copy the probe as text").press("Enter");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const [{ taps }] = (await page.evaluate((at) => texelscope.probe(...at), [x, y])).lookups;
  const rows = text.match(/^0\t\d+,\d+\t.*$/gm);
  assert.deepEqual(
    rows.map((row) => row.split("\t")[3]),
    taps.map(({ weight }) => weight.toFixed(3)),
  );
  await closePage(page);
});

test("a key that comes before a new lesson's first frame moves the probe by one pixel", async () => {
  const page = await openPage(browser);
  await page.evaluate(async () => {
    await texelscope.load("lesson=uv&probe=0.1,0.1");
    document
      .querySelector("canvas")
      .dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
  });
  const [x, y] = (await stateOf(page)).get("probe").split(",").map(Number);
  assert.ok(x > 0.1 && x < 0.105 && Math.abs(y - 0.1) < 0.002, `${x}, ${y}`);
  await closePage(page);
});

test("fingers turn, pinch, probe and drag a handle, and the scene stays in view", async () => {
  const page = await openPage(browser, "lesson=filtering", PHONE);
  const session = await page.context().newCDPSession(page);
  const swipe = async (...moments) => {
    for (const [i, points] of [...moments, []].entries())
      await session.send("Input.dispatchTouchEvent", {
        type: i ? (points.length ? "touchMove" : "touchEnd") : "touchStart",
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    await settle(page);
    return stateOf(page);
  };
  // A quarter of a degree a pixel from yaw 20, and twice the spread from distance 1.1.
  assert.equal((await swipe([[200, 300]], [[160, 300]])).get("yaw"), "30");
  const pinched = await swipe(
    [
      [150, 300],
      [200, 300],
    ],
    [
      [150, 300],
      [250, 300],
    ],
  );
  assert.equal(pinched.get("distance"), "0.55");
  assert.ok((await swipe([[100, 350]])).has("probe"));
  assert.ok((await page.locator("#bench h2").first().boundingBox()).y < 600);

  await load(page, "lesson=uv");
  const handle = await page.locator("#overlay .handle").first().boundingBox();
  const [x, y] = [handle.x + handle.width / 2, handle.y + handle.height / 2];
  const opening = `${await stateOf(page)}`;
  const dragged = await swipe([[x, y]], [[x + 10, y - 20]], [[x + 20, y - 40]]);
  const moved = await page.locator("#overlay .handle").first().boundingBox();
  assert.notEqual(`${dragged}`, opening);
  assert.ok(Math.hypot(moved.x - handle.x - 20, moved.y - handle.y + 40) < 3);

  await page.locator("#steps a").last().tap();
  assert.equal((await page.locator("#scene").boundingBox()).y, 0);
  await closePage(page);
});

test("subscripts are lowered and brackets are tall, in a font that knows no mathematics", async () => {
  const page = await openPage(browser, "lesson=uv");
  await page.addStyleTag({ content: "math { font-family: monospace }" });
  const drops = await page.$$eval("mfrac msub", (all) =>
    all.map(({ children: [base, script] }) => {
      const [high, low] = [base, script].map((each) => each.getBoundingClientRect().bottom);
      return (low - high) / Number.parseFloat(getComputedStyle(base).fontSize);
    }),
  );
  assert.ok(drops.length && Math.min(...drops) > 0.15, `${drops}`);
  await load(page, "lesson=transform");
  const bracket = await page.$eval("mrow:has(> .round) > mtable", ({ parentElement }) => [
    parentElement.getBoundingClientRect().height,
    Number.parseFloat(getComputedStyle(parentElement).borderLeftWidth),
  ]);
  assert.ok(bracket[0] > 40 && bracket[1] >= 1, `${bracket}`);
  await closePage(page);
});
