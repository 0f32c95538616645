// Presenting, embedding, and what is saved for slides.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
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

const PROJECTOR = { viewport: { width: 1024, height: 768 } };
let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

async function saved(page, name) {
  const arrival = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return readFileSync(await (await arrival).path());
}

async function openSlides(page) {
  await page.click("#overflow-button");
  await page.getByText("Save for slides…").click();
}

test("a clicker walks through the steps and on to the next lesson, in large type", async () => {
  const page = await openPage(browser, "lesson=uv", PROJECTOR);
  const links = await page.$$eval("#steps a", (all) => all.map((a) => [a.hash, a.textContent]));
  const expected = [];
  for (const [state] of [...links, ["lesson=uv"]]) {
    await load(page, state);
    expected.push(`${await stateOf(page)}`);
  }
  await page.click("#present");
  await page.waitForFunction(() => document.fullscreenElement);
  const room = await page.locator("#scene").boundingBox();
  const step = async (key) => {
    await page.keyboard.press(key);
    await settle(page);
    return stateOf(page);
  };
  for (const [i, [, words]] of links.entries()) {
    assert.equal(`${await step(i % 2 ? "ArrowRight" : "PageDown")}`, expected[i]);
    assert.equal(await page.textContent("#caption mark"), words);
  }
  assert.equal((await step("PageDown")).get("lesson"), "models");
  assert.equal(`${await step("PageUp")}`, expected[links.length - 1]);

  await page.mouse.click(room.x + 0.72 * room.width, room.y + 0.42 * room.height);
  await settle(page);
  const card = await page.getByRole("heading", { name: "1 · Pixel" }).boundingBox();
  assert.ok(card.x > room.width && card.y >= 0 && card.y < 100, JSON.stringify(card));
  assert.deepEqual(await page.locator("#scene").boundingBox(), room);
  const type = await page.$eval("#bench dd", (dd) => getComputedStyle(dd).fontSize);
  assert.ok(Number.parseFloat(type) >= 17, type);
  assert.equal(`${await step("ArrowLeft")}`, expected[links.length - 2]);

  await step("Escape");
  await page.waitForFunction(() => !document.fullscreenElement);
  assert.ok(await page.isVisible("#work > #bench"));
  assert.equal(`${await step("PageDown")}`, expected[links.length - 2]);
  await closePage(page);
});

test("the copied iframe leaves the wheel to its page until clicked, even without extras", async () => {
  const page = await openPage(browser, "lesson=filtering&yaw=33", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.click("#overflow-button");
  await page.getByText("Copy embed code").click();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  const notes = resolve("build/course-notes.html");
  writeFileSync(notes, `<!doctype html><body style="height:300vh"><p>Notes</p>${snippet}`);
  const host = await page.context().newPage();
  await host.route("**/extras.js", (route) => route.abort());
  await host.goto(pathToFileURL(notes).href);
  const [, frame] = host.frames();
  await settle(frame);
  assert.equal((await stateOf(frame)).get("yaw"), "33");
  assert.ok(await frame.isHidden("#navigation"));
  assert.match(
    await frame.getAttribute("#open-lab", "href"),
    /index\.html#lesson=filtering.*yaw=33/,
  );

  const scrollsHost = async () => {
    const [distance, top] = [
      (await stateOf(frame)).get("distance"),
      await host.evaluate("scrollY"),
    ];
    await host.mouse.move(300, 250);
    await host.mouse.wheel(0, 40);
    for (; ; await host.waitForTimeout(30)) {
      if ((await stateOf(frame)).get("distance") !== distance) return false;
      if ((await host.evaluate("scrollY")) === top + 40) return true;
    }
  };
  assert.equal(await scrollsHost(), true);
  await host.mouse.click(320, 260);
  assert.equal(await scrollsHost(), false);
  await host.mouse.click(300, 650);
  assert.equal(await scrollsHost(), true);
  await closePage(page);
});

test("a PNG is drawn at the chosen size, and the screen is left as it was", async () => {
  const page = await openPage(browser, "lesson=filtering&view=wipe&b.filter=mipmap");
  const shown = await pictureOf(page);
  await openSlides(page);
  await page.getByLabel("Width").fill("640");
  await page.getByLabel("Height").fill("400");
  const marked = PNG.sync.read(await saved(page, "Save the scene"));
  await page.getByLabel("With labels and marks").uncheck();
  const plain = PNG.sync.read(await saved(page, "Save the scene"));
  assert.ok(gapBetween(marked, plain) > 1);
  assert.equal(gapBetween(await pictureOf(page), shown), 0);
  await page.addStyleTag({ content: "#scene { width: 640px; height: 400px }" });
  await page.waitForFunction(() => document.querySelector("canvas").width === 640);
  assert.equal(gapBetween(await pictureOf(page), plain), 0);
  await closePage(page);
});

test("a saved figure stands alone, with crisp cells of the screen's colours", async () => {
  const page = await openPage(browser, "lesson=filtering&probe=0.1,0.05");
  const screen = await pictureOf(page);
  const [x, y] = (await page.textContent("#bench h2"))
    .match(/\d+, \d+/)[0]
    .split(", ")
    .map(Number);
  await openSlides(page);
  const file = resolve("build/figure.svg");
  writeFileSync(file, await saved(page, /1 · Pixel/));
  assert.doesNotMatch(readFileSync(file, "utf8"), /currentColor|class=|var\(|style/);
  const viewer = await page.context().newPage();
  await viewer.goto(pathToFileURL(file).href);
  assert.equal(await viewer.locator("text").first().textContent(), "this pixel");
  const cells = PNG.sync.read(await viewer.locator("image").screenshot());
  for (let column = 0; column < 11; column++) {
    // Off the cell's centre, where smoothing would have mixed in a neighbour.
    const [left, top] = [column + 0.25, 0.25].map((at) => Math.round((at * cells.width) / 11));
    const colorOf = ({ data, width }, i, j) => [
      ...data.subarray(4 * (j * width + i)).subarray(0, 3),
    ];
    assert.deepEqual(colorOf(cells, left, top), colorOf(screen, x - 5 + column, y - 5));
  }
  await closePage(page);
});
