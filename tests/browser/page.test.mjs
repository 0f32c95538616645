// The page as people use it: real events, from file:// and from a sub-folder over HTTP.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { PNG } from "pngjs";
import {
  closePage,
  gapBetween,
  launch,
  load,
  openPage,
  PAGE,
  pictureOf,
  settle,
  stateOf,
} from "./browser.mjs";

let browser;
let server;
const addresses = { file: PAGE };

before(async () => {
  browser = await launch();
  server = spawn("node", ["tools/serve.ts", "."], {
    env: { PATH: process.env.PATH, PORT: "0" },
  });
  addresses.http = `${/http\S+/.exec(await once(server.stdout, "data"))[0]}dist/`;
});
after(async () => {
  server.kill();
  await browser.close();
});

async function centreOf(page) {
  const box = await page.locator("canvas").first().boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

// The standard deviation of green along a row.
function spread({ data, width }, y) {
  const row = Array.from({ length: width }, (_, x) => data[4 * (y * width + x) + 1]);
  const mean = row.reduce((a, b) => a + b) / width;
  return Math.sqrt(row.reduce((sum, code) => sum + (code - mean) ** 2, 0) / width);
}

for (const from of ["file", "http"]) {
  test(`wheel, drag and dropdown work from ${from}, and a reload restores the view`, async () => {
    const page = await openPage(browser, "", { address: addresses[from] });
    const opening = await pictureOf(page);
    const [x, y] = await centreOf(page);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 900);
    await page.waitForFunction(() => texelscope.state().includes("distance"));
    assert.ok((await stateOf(page)).get("distance") > 3);
    const far = await pictureOf(page);
    assert.ok(gapBetween(opening, far) > 50);

    await page.mouse.down();
    await page.mouse.move(x + 80, y + 8, { steps: 4 });
    await page.mouse.up();
    const state = await stateOf(page);
    assert.deepEqual([state.get("yaw"), state.get("pitch"), state.get("probe")], ["0", "17", null]);
    const nearest = await pictureOf(page);
    assert.ok(gapBetween(far, nearest) > 50);

    await page.getByLabel("Filter", { exact: true }).selectOption({ label: "MIPMAP" });
    const mipmap = await pictureOf(page);
    const row = Math.round(0.12 * mipmap.height);
    assert.ok(spread(nearest, row) > 80 && spread(mipmap, row) < 2);

    await page.reload();
    assert.equal(gapBetween(mipmap, await pictureOf(page)), 0);
    await page.getByLabel("Texture", { exact: true }).selectOption("globe");
    assert.ok(gapBetween(mipmap, await pictureOf(page)) > 50);
    await closePage(page);
  });
}

test("Back returns to the previous lesson as it was left", async () => {
  const page = await openPage(browser);
  await page.locator("#steps a").first().click();
  await page.locator("canvas").press("ArrowLeft");
  const left = await pictureOf(page);
  await page.locator("[data-lesson=projections]").click();
  await settle(page);
  assert.equal((await stateOf(page)).get("lesson"), "projections");
  await page.goBack();
  await page.getByRole("heading", { level: 1, name: "Filtering" }).waitFor();
  assert.equal(gapBetween(left, await pictureOf(page)), 0);
  await closePage(page);
});

test("two fingers zoom", async () => {
  const page = await openPage(browser, "distance=2", { hasTouch: true });
  const [x, y] = await centreOf(page);
  const session = await page.context().newCDPSession(page);
  const touch = (type, reach) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: reach
        ? [
            { x: x - reach, y, id: 0 },
            { x: x + reach, y, id: 1 },
          ]
        : [],
    });
  await touch("touchStart", 40);
  await touch("touchMove", 80);
  await touch("touchEnd");
  await settle(page);
  assert.ok(Math.abs((await stateOf(page)).get("distance") - 1) < 0.01);
  await closePage(page);
});

test("a still page draws no frames, and Play does until Pause", async () => {
  const before = () => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    window.draws = 0;
    WebGL2RenderingContext.prototype.drawElements = function (...values) {
      window.draws++;
      drawElements.apply(this, values);
    };
  };
  const page = await openPage(browser, "", { before });
  const drawsWithin = (wait) =>
    page.evaluate(async (ms) => {
      const start = draws;
      await new Promise((resolve) => setTimeout(resolve, ms));
      return draws - start;
    }, wait);
  assert.equal(await drawsWithin(1200), 0);
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForFunction(() => new URLSearchParams(texelscope.state()).get("time") > 0.2);
  await page.getByRole("button", { name: "Pause" }).click();
  await settle(page);
  assert.equal(await drawsWithin(600), 0);
  await page.getByRole("button", { name: "Reset" }).click();
  assert.equal(`${await stateOf(page)}`, "lesson=filtering");
  await closePage(page);
});

test("a bad link names its key over a working lesson, and a bad load changes nothing", async () => {
  const page = await openPage(browser, "lesson=filtering&yaw=5&min=<b>cubic");
  assert.match(await page.textContent("#message"), /min=<b>cubic: it accepts nearest/);
  assert.ok(spread(await pictureOf(page), 400) > 50);
  await load(page, "yaw=9");
  await assert.rejects(load(page, "yaw=10&pitch=up"), /pitch=up/);
  assert.equal((await stateOf(page)).get("yaw"), "9");
  await closePage(page);
});

test("without WebGL2 the page says so", async () => {
  const page = await browser.newPage();
  await page.addInitScript(() =>
    Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }),
  );
  await page.goto(PAGE);
  assert.match(await page.getByRole("alert").textContent(), /needs WebGL2/);
  await page.close();
});

test("the link can be copied, and the picture saved with its large pixels", async () => {
  const page = await openPage(browser, "yaw=12", {
    address: addresses.http,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const fine = await pictureOf(page);
  await page.getByLabel("Pixel size").selectOption("4");
  assert.equal((await pictureOf(page)).width, Math.ceil(fine.width / 4));
  await page.getByRole("button", { name: "Copy link" }).click();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `${addresses.http}#lesson=filtering&yaw=12&pixel=4`,
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save PNG" }).click(),
  ]);
  assert.equal(
    PNG.sync.read(readFileSync(await download.path())).width,
    4 * Math.ceil(fine.width / 4),
  );
  await closePage(page);
});
