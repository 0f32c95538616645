// The first lessons' diagrams, worked by pointer and by keyboard.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { closePage, launch, load, openPage, settle, stateOf } from "./browser.mjs";

const browser = await launch();
const page = await openPage(browser, "lesson=texels");
after(() => closePage(page).finally(() => browser.close()));

const mark = (id) => page.locator(`[data-act="${id}"]`);
const settingOf = async (key) => (await stateOf(page)).get(key);

async function press(id, ...keys) {
  await mark(id).focus();
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

test("texels are painted by pointer and by keyboard", async () => {
  await load(page, "lesson=texels&rows=ww/ww");
  await mark("paint").click({ position: { x: 10, y: 10 } });
  await press("brush", "ArrowRight", "Enter");
  await press("paint", "ArrowRight", "ArrowDown", "Enter");
  assert.equal(await settingOf("rows"), "rw\nwk");
});

test("WebGL takes a misaligned array without complaint", async () => {
  for (const settings of ["alignment=8", "format=rgba", "order=bgra&alignment=2&padded=on"])
    await load(page, `lesson=texels&${settings}`);
  assert.deepEqual(page.problems, []);
});

test("an arrow key moves a plug by one unit", async () => {
  await load(page, "lesson=units");
  await press("bind_1", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp");
  await press("badge_unit", "ArrowUp", "ArrowLeft");
  assert.equal(await settingOf("bind_1"), "2");
  assert.equal(await settingOf("badge_unit"), "0");
});

test("arrow keys move corners and coordinates", async () => {
  for (const [lesson, id, key, from] of [
    ["uv", "st_a", "st_a", 0.1],
    ["uv", "xy_a", "xy_a", -1],
    ["wrap", "s", "st", 2.4],
    ["transform", "shift", "shift", 0],
  ]) {
    await load(page, `lesson=${lesson}`);
    await press(id, "ArrowRight");
    const moved = Number.parseFloat(await settingOf(key)) - from;
    assert.ok(moved > 0 && moved < 0.15, `${lesson}: ${id} moved by ${moved}`);
  }
});

// Without a click. The place is in fractions of the picture.
async function hoverUntil(x, y, words) {
  const box = await page.locator("#canvas").boundingBox();
  await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
  await page.locator("#panel").getByText(words).waitFor();
}

test("hovering over the globe or its map works out the other", async () => {
  await load(page, "lesson=sphere&yaw=90&pitch=0");
  await hoverUntil(0.9, 0.85, "From the map to the sphere");
  await hoverUntil(0.5, 0.5, /s = .* = +0\.(49|50).*t = .* = +0\.(49|50)/s);
});

test("hovering over a model or its island gives the same face", async () => {
  await load(page, "lesson=models&shape=cube&yaw=0&pitch=0");
  const heading = page.getByText(/^The face on line/);
  await hoverUntil(0.25, 0.5, /^The face on line/);
  const face = await heading.textContent();
  await hoverUntil(0.02, 0.1, "Point at the model");
  // The front's island is centred on s, t = 0.375, 0.5.
  await hoverUntil(0.7, 0.5, /^The face on line/);
  assert.equal(await heading.textContent(), face);
});
