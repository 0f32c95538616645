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
