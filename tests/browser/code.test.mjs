// The listing, the stand-alone page and the shader editor, as a student uses them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { closePage, gapBetween, launch, load, openPage, pictureOf, settle } from "./browser.mjs";

const FOLDER = "build/stand-alone";
// Beyond each lesson's opening view: what WebGL2 lacks, and other ways of uploading.
const STATES = [
  "lesson=filtering&min=linear-mipmap-linear&anisotropy=2&surface=square&distance=9",
  "lesson=wrap&wrap_s=border&wrap_t=mirror",
  "lesson=mipmaps&bias=1.5",
  "lesson=mipmaps&build=gpu",
  "lesson=mipmaps&build=missing",
  "lesson=units&badge_unit=0",
];

let browser;
before(async () => {
  browser = await launch();
  mkdirSync(FOLDER, { recursive: true });
});
after(() => browser.close());

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function openLab(state) {
  const page = await openPage(browser, state, { viewport: { width: 800, height: 560 } });
  await page.locator("#calls").waitFor();
  return page;
}

async function listingOf(page, dialect) {
  await page.locator("#calls").getByText(dialect, { exact: true }).dispatchEvent("click");
  await settle(page);
  return page.locator("#listing").textContent();
}

function compile(listings) {
  const source = `#include <GLES3/gl3.h>\n#include <GLES2/gl2ext.h>\n#include <math.h>
    const void *texels(const char *name, int level, ...);
    int byte_count(const char *name, int level);
    GLuint make_program(const char *vertex, const char *fragment), make_mesh(const char *name);
    ${listings.map((listing, i) => `void draw${i}(void) {\n${listing}}`).join("\n")}`;
  const flags = ["-std=c23", "-Wall", "-Werror", "-fsyntax-only", "-xc", "-"];
  const { status, stderr } = spawnSync("cc", flags, { input: source, encoding: "utf8" });
  assert.equal(status, 0, stderr);
}

async function drawAlone(page, viewer, name) {
  const saved = page.waitForEvent("download");
  await page.getByText("Download a stand-alone page").dispatchEvent("click");
  const path = resolve(FOLDER, `${name.replace(/\W+/g, "-")}.html`);
  await (await saved).saveAs(path);
  await viewer.goto(pathToFileURL(path).href);
  assert.match(await viewer.locator("#status:not(:empty)").textContent(), /^Open this file/);
  assert.equal(await viewer.evaluate("gl.getError()"), 0);
  const url = await viewer.evaluate(() => document.querySelector("canvas").toDataURL());
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
}

test("every lesson's page draws the lab's picture, and its C compiles", async (context) => {
  const page = await openLab("");
  const viewer = await (await browser.newContext({ offline: true })).newPage();
  const { lessons } = await page.evaluate(() => texelscope.catalog());
  const listings = [];
  for (const state of [...lessons.map(({ id }) => `lesson=${id}`), ...STATES]) {
    await context.test(state, async (each) => {
      await load(page, state);
      const listing = await listingOf(page, "C");
      assert.match(listing, /glDrawElements/);
      assert.doesNotMatch(listing, /0x[0-9A-F]{4}/, "a constant has no name");
      listings.push(listing);
      if (listing.includes('texels("video"')) return;
      const gap = gapBetween(await drawAlone(page, viewer, state), await pictureOf(page));
      each.diagnostic(`RMS gap ${gap.toFixed(3)}`);
      assert.ok(gap < 0.05, `the pictures are ${gap} codes apart`);
    });
  }
  compile(listings);
  await viewer.context().close();
  await closePage(page);
});

test("the listing follows the controls, and rests while hidden or turning", async () => {
  const page = await openLab("lesson=filtering&min=nearest");
  const listing = page.locator("#listing");
  assert.equal(await listing.textContent(), "");
  await listing.scrollIntoViewIfNeeded();
  await listing.getByText("(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);").waitFor();
  await load(page, "lesson=filtering&min=linear");
  assert.deepEqual(await listing.locator(".changed").allTextContents(), [
    "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);\n",
  ]);
  const script = await listingOf(page, "WebGL2");
  assert.ok(script.includes("gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);"));

  const whileTurning = await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    for (let i = 0; i < 20; i++) {
      canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      await new Promise(requestAnimationFrame);
    }
    return document.getElementById("listing").textContent;
  });
  assert.equal(whileTurning, script);
  await listing.locator(".changed", { hasText: "u_view_projection" }).waitFor();

  await load(page, "lesson=wrap&wrap_s=border");
  assert.match(await listingOf(page, "C"), /CLAMP_TO_BORDER/);
  await closePage(page);
});

async function edit(page, name, change) {
  const details = page.locator(`[id="shader-${name}"]`);
  await details.evaluate((node) => node.setAttribute("open", ""));
  const box = details.locator("textarea");
  const source = change(await box.inputValue());
  await box.fill(source);
  return source;
}

const lineOf = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

test("an edit draws, probes, survives errors and lessons, and reverts", async () => {
  const page = await openLab("lesson=filtering");
  const original = await pictureOf(page);
  const address = page.url();
  const good = await edit(page, "filtering.frag", (source) =>
    source.replace(
      "color = lookup(picture, v_st);",
      'watch("mine", 7);\n  color = lookup(picture, v_st) * vec4(1, 0, 0, 1);',
    ),
  );
  await page.locator("#edited").waitFor();
  const red = await pictureOf(page);
  const bottomRow = red.data.subarray(-4 * red.width);
  assert.ok(bottomRow.every((code, i) => i % 4 !== 1 || code === 0));
  const probe = await page.evaluate((y) => texelscope.probe(100, y), red.height - 5);
  assert.deepEqual(probe.watches.mine, [7]);
  assert.equal(probe.lookups[0].map, "picture");
  assert.equal(page.url(), address);

  // The compiler's error, one that only the probe's form has, and one of the lab's own.
  for (const [from, to] of [
    ["vec4(1, 0, 0, 1)", "missing_tint"],
    ['"mine", 7', '"mine", missing_value'],
    ["lookup(picture", "lookup(missing_map"],
  ]) {
    const [word] = /missing_\w+/.exec(to);
    const source = await edit(page, "filtering.frag", () => good.replace(from, to));
    const message = page.locator(".messages p", { hasText: word }).first();
    assert.match(await message.textContent(), new RegExp(`^Line ${lineOf(source, word)}: `));
    assert.equal(await page.locator(".wrong").first().textContent(), `${lineOf(source, word)}`);
    assert.equal(gapBetween(await pictureOf(page), red), 0);
  }

  await load(page, "lesson=sphere");
  await load(page, "lesson=filtering");
  assert.equal(gapBetween(await pictureOf(page), red), 0);
  await edit(page, "filtering.frag", () => good);
  await press(page, "Revert filtering.frag");
  assert.equal(gapBetween(await pictureOf(page), original), 0);
  assert.ok(await page.locator("#edited").isHidden());
  await press(page, "Bring my edit back");
  assert.equal(gapBetween(await pictureOf(page), red), 0);

  // An endless loop makes the browser take the GPU away, and must not come back with it.
  await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const next = (name) =>
      new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    extension.loseContext();
    await next("webglcontextlost");
    extension.restoreContext();
    await next("webglcontextrestored");
  });
  assert.equal(gapBetween(await pictureOf(page), original), 0);
  await closePage(page);
});

test("an edit that breaks another lesson can be reverted there", async () => {
  const page = await openLab("lesson=uv");
  const original = await pictureOf(page);
  await load(page, "lesson=wrap");
  const { lessons } = await page.evaluate(() => texelscope.catalog());
  const keysOf = (id) => lessons.find((each) => each.id === id).params.map(({ key }) => key);
  const own = keysOf("wrap").find((key) => !keysOf("uv").includes(key));
  await edit(
    page,
    "wrap.frag",
    (source) =>
      `uniform float u_${own};\n${source.replace("picture, st", `picture, st + u_${own}`)}`,
  );
  await page.locator("#edited").waitFor();
  await load(page, "lesson=uv");
  assert.match(await page.locator("#message").textContent(), /wrap\.frag: nothing sets/);
  await press(page, "Revert wrap.frag");
  assert.equal(gapBetween(await pictureOf(page), original), 0);
  await closePage(page);
});
