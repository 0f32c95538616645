// The clinic, the exercises and the search box, as a student uses them.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { faultsOf } from "./access.mjs";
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
let page;
before(async () => {
  browser = await launch();
  page = await openPage(browser, "clinic=black-texture", { before: axe.source });
});
after(async () => {
  await closePage(page).finally(() => browser.close());
});

async function press(name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settle(page);
}
const heading = () => page.textContent("#title");
const visibleText = async () =>
  `${await page.innerText("#panel")} ${await page.innerText("#work")}`;

test("a case hides its lesson until the cause is named, and then is cured", async () => {
  const broken = await pictureOf(page);
  assert.equal(await heading(), "The texture is black");
  assert.doesNotMatch(`${await page.title()} ${await visibleText()}`, /mipmap|incomplete/i);
  assert.equal(await page.locator("#chapters [aria-current]").count(), 0);
  await press("It was drawn before the image had loaded");
  assert.match(await visibleText(), /No\. That would/);
  await press("The filter needs mip levels that were never made");
  assert.match(await visibleText(), /\+\sglGenerateMipmap/);
  await press("Apply the cure");
  const cured = await pictureOf(page);
  assert.ok(gapBetween(broken, cured) > 30);
  await page.reload();
  assert.equal(gapBetween(cured, await pictureOf(page)), 0);
  await press("Reset");
  assert.equal(`${await stateOf(page)}`, "lesson=mipmaps&clinic=black-texture");
  await page.locator("#chapters > ul [data-lesson=mipmaps]").click();
  await settle(page);
  assert.equal(await heading(), "Mipmaps");
  assert.ok(await page.isVisible("#controls"));
});

test("the gallery draws a different picture for every case, and leaves the scene alone", async () => {
  await load(page, "lesson=wrap&wrap_s=mirror");
  const scene = await pictureOf(page);
  await press("Clinic");
  const pictures = await page
    .locator("#gallery img")
    .evaluateAll((all) => all.map(({ src }) => src));
  assert.equal(new Set(pictures.filter(Boolean)).size, 20);
  assert.deepEqual(await faultsOf(page, "#gallery"), []);
  assert.equal(`${await stateOf(page)}`, "lesson=wrap&wrap_s=mirror");
  assert.equal(gapBetween(scene, await pictureOf(page)), 0);
  await page.getByRole("link", { name: "Upside down" }).click();
  await settle(page);
  assert.equal(await heading(), "Upside down");
  assert.ok(await page.isHidden("#gallery"));
});

test("an exercise names the first wrong step and its slip", async () => {
  await load(page, "exercise=lod&seed=7");
  assert.match(await visibleText(), /512 × 256 texels/);
  assert.doesNotMatch(await visibleText(), /2\.233/);
  await page.getByLabel("The derivatives in texels: ∂u/∂x").fill("−2,048");
  await page.getByLabel("ρ", { exact: true }).fill("47/10");
  const lambda = page.getByLabel("λ", { exact: true });
  await lambda.fill("1.547");
  await lambda.press("Enter");
  assert.match(await page.textContent(".verdict"), /Step 4 .* natural logarithm/);
  await lambda.fill("2,233");
  await press("Check");
  assert.match(await page.textContent(".verdict"), /Nothing is wrong so far/);
  await press("Show the working");
  assert.match(await visibleText(), /log₂ 4\.700 → 2\.233/);
  await page.getByLabel("Seed").fill("8");
  await page.getByLabel("Seed").press("Enter");
  assert.equal(`${await stateOf(page)}`, "lesson=mipmaps&exercise=lod&seed=8");
  assert.doesNotMatch(await visibleText(), /−0\.004, −0\.001|→/);
});

test("a set prints alone, with its answers from a new page", async () => {
  await load(page, "exercise=wrap&seed=7");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const [questions, answers] = await page.locator("#worksheet section").all();
  assert.equal(await questions.locator("article").count(), 10);
  assert.doesNotMatch(await questions.innerText(), /→|627328/);
  assert.match(await answers.innerText(), /627328/);
  assert.equal(await answers.evaluate((part) => getComputedStyle(part).breakBefore), "page");
  assert.ok(await page.isHidden("#panel"));
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await page.emulateMedia({ media: "screen" });
});

test("a clicker goes through the cases and the exercises, both ways", async () => {
  const after = async (state, key) => {
    await load(page, state);
    await page.keyboard.press(key);
    await settle(page);
    return `${await stateOf(page)}`;
  };
  await press("Present");
  assert.match(await after("clinic=black-texture&guess=2", "PageDown"), /&clinic=black-at-first$/);
  assert.match(await after("clinic=upside-down", "PageUp"), /&clinic=black-at-first$/);
  assert.match(await after("exercise=wrap&seed=7", "PageDown"), /&exercise=sphere&seed=7$/);
  await press("Leave");
});

test("one box finds lessons and cases", async () => {
  const box = page.getByRole("searchbox");
  const find = async (words) => {
    await box.fill(words);
    await settle(page);
    return page.locator("#search a").evaluateAll((links) => links.map(({ hash }) => hash));
  };
  assert.equal((await find("black"))[0], "#clinic=black-texture");
  const seams = await find("Seam");
  assert.ok(seams.includes("#clinic=sphere-seam") && seams.includes("#lesson=sphere"));
  const calls = await find("glTexParameteri");
  assert.ok(calls.includes("#clinic=edge-line") && calls.includes("#lesson=wrap"));
  assert.deepEqual(await find("gl.texParameteri"), calls);
  for (const [words, name] of [
    ["my texture is black", "black-texture"],
    ["blurry", "smeared-ground"],
    ["moire", "shimmer"],
    ["gray outlines", "dark-fringes"],
  ])
    assert.ok((await find(words)).includes(`#clinic=${name}`), words);
  assert.equal((await find("mipmapping"))[0], "#lesson=mipmaps");
  assert.deepEqual(await find("<b>zebra("), []);
  await find("upside");
  await box.press("Enter");
  await settle(page);
  assert.equal((await stateOf(page)).get("clinic"), "upside-down");
});
