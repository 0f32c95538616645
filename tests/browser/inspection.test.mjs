// The probe, comparison and ground truth, on the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import {
  closePage,
  gapBetween,
  launch,
  load,
  openPage,
  pictureOf,
  settle,
  stateOf,
} from "./browser.mjs";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

const probedPixel = async (page) => {
  await settle(page);
  return /Pixel (\d+), (\d+)/
    .exec(await page.textContent("#bench"))
    .slice(1)
    .map(Number);
};

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test(`at a pixel ratio of ${deviceScaleFactor} the probe takes the pixel that was clicked`, async () => {
    const page = await openPage(browser, "filter=mipmap", {
      deviceScaleFactor,
      viewport: { width: 1000, height: 600 },
    });
    const box = await page.locator("canvas").boundingBox();
    assert.equal((await pictureOf(page)).width, Math.round(box.width * deviceScaleFactor));
    await page.mouse.click(box.x + 200.3, box.y + 150.3);
    const [x, y] = [200.3, 150.3].map((place) => Math.floor(place * deviceScaleFactor));
    assert.deepEqual(await probedPixel(page), [x, y]);
    assert.deepEqual(await page.locator("canvas").boundingBox(), box);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowUp");
    assert.deepEqual(await probedPixel(page), [x + 1, y - 1]);
    await page.reload();
    assert.deepEqual(await probedPixel(page), [x + 1, y - 1]);
    await closePage(page);
  });
}

test("the pinned probe follows the controls", async () => {
  const page = await openPage(browser, "probe=0,-0.2");
  assert.match(await page.textContent("#bench"), /Texels read: 1\D.*They agree/);
  await page.getByLabel("Filter", { exact: true }).selectOption("mipmap");
  await settle(page);
  assert.match(await page.textContent("#bench"), /Texels read: 8\D.*They agree/);
  await closePage(page);
});

function columns({ width, height, data }, from, count) {
  const rows = Array.from({ length: height }, (_, y) =>
    data.subarray(4 * (y * width + from), 4 * (y * width + from + count)),
  );
  return { width: count, height, data: Buffer.concat(rows) };
}

test("each side of a wipe or a pair is the picture that it would be alone", async () => {
  const page = await openPage(browser);
  const nearest = await pictureOf(page);
  await load(page, "filter=linear");
  const linear = await pictureOf(page);
  await load(page, "");
  await page.getByRole("button", { name: "Compare" }).click();
  await page.getByLabel("Filter", { exact: true }).selectOption("linear");
  const wipe = await pictureOf(page);
  assert.deepEqual(await page.locator("#labels span").allTextContents(), [
    "A · Filter: NEAREST",
    "B · Filter: LINEAR",
  ]);
  const half = Math.floor(wipe.width / 2);
  assert.ok(gapBetween(columns(wipe, 0, 300), columns(nearest, 0, 300)) < 1);
  assert.ok(gapBetween(columns(wipe, half + 1, 300), columns(linear, half + 1, 300)) < 1);

  const box = await page.locator("canvas").boundingBox();
  await page.getByRole("slider", { name: "Wipe" }).hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 4, box.y + 50);
  await page.mouse.up();
  assert.ok(Math.abs((await stateOf(page)).get("wipe") - 0.25) < 0.003);

  await page.getByRole("button", { name: "Pair" }).click();
  assert.ok(
    gapBetween(
      columns(await pictureOf(page), half, 300),
      columns(linear, half - Math.floor(wipe.width / 4), 300),
    ) < 1,
  );
  await load(page, "view=difference");
  assert.ok((await pictureOf(page)).data.every((code, i) => code === (i % 4 === 3 ? 255 : 0)));
  await closePage(page);
});

test("ground truth shows progress, then the command line's figures", async () => {
  const page = await openPage(browser, "pixel=4");
  await page.getByRole("button", { name: "Ground truth" }).click();
  await page.locator("#bench progress").waitFor();
  const { width, height } = await pictureOf(page);
  const { rmse } = JSON.parse(
    execFileSync("build/texelscope", ["measure", "", "--size", `${width}x${height}`]),
  );
  const shown = Number(await page.locator("#bench td").nth(2).textContent());
  assert.ok(Math.abs(shown - rmse) < 0.002, `${shown}, not ${rmse}`);
  await page.getByRole("button", { name: "Plot every method" }).click();
  await settle(page);
  assert.equal(await page.locator("#bench svg circle").count(), 7);
  await closePage(page);
});

test("Compare finds a side B that differs, and the truth is never the side that is edited", async () => {
  const page = await openPage(browser, "filter=mipmap");
  await page.getByLabel("Pixel size").selectOption("8");
  await page.getByRole("button", { name: "Compare" }).click();
  assert.equal((await stateOf(page)).get("b.min"), "nearest");
  await page.getByRole("button", { name: "Ground truth" }).click();
  await settle(page);
  await page.getByRole("button", { name: "Truth beside it" }).click();
  await page.getByLabel("Filter", { exact: true }).selectOption("linear");
  const state = await stateOf(page);
  assert.deepEqual([state.get("min"), state.get("b.min")], ["linear", null]);
  await page.locator("[data-lesson=wrap]").click();
  await settle(page);
  assert.equal(`${await stateOf(page)}`, "lesson=wrap&pixel=8");
  await closePage(page);
});

test("a long list of texels starts with the heaviest, and opens in full", async () => {
  const page = await openPage(browser, "lesson=anisotropy&method=ewa&probe=0.1,0&pixel=4");
  const card = page.locator(".card", { hasText: /Texels read:/ });
  await card.getByRole("button", { name: "List every texel" }).click();
  await settle(page);
  const weights = (await card.locator("td:last-child").allTextContents()).slice(0, -1).map(Number);
  assert.equal(await card.locator("h2").textContent(), `5 · Texels read: ${weights.length}`);
  assert.deepEqual(
    weights,
    [...weights].sort((a, b) => b - a),
  );
  await closePage(page);
});

test("a lost context comes back with the same picture", async () => {
  const page = await openPage(browser, "pixel=6&texture=globe&view=wipe&b.truth=on&probe=0,0");
  const picture = await pictureOf(page);
  await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (name) =>
      new Promise((resolve) =>
        canvas.addEventListener(name, () => setTimeout(resolve), { once: true }),
      );
    extension.loseContext();
    await event("webglcontextlost");
    extension.restoreContext();
    await event("webglcontextrestored");
  });
  assert.equal(gapBetween(picture, await pictureOf(page)), 0);
  assert.match(await page.textContent("#bench"), /They agree/);
  await closePage(page);
});
