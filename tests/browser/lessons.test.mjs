// Mesa's native GL is ES 3.2, so every lesson is drawn under WebGL2 too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { closePage, launch, openPage, PAGE, programPath } from "./browser.mjs";

const ids = readFileSync("src/lessons/syllabus.txt", "utf8").trim().split("\n");
const linksOf = (id) =>
  [...readFileSync(`web/lessons/${id}.md`, "utf8").matchAll(/\]\(#([^)]*)\)/g)].map(
    (link) => link[1],
  );
// Small pixels and long measurements are the native tests' work.
const quickly = (state) => `${state.replace(/&(measure|(b\.)?truth)=\w+/g, "")}&pixel=8`;
const VIEWPORT = { width: 1200, height: 700 };

// Runs in the page. Gives each state's message, notices, GL error and number of colours.
async function visit(states) {
  const canvas = document.querySelector("canvas");
  const gl = canvas.getContext("webgl2");
  const results = [];
  for (const state of states) {
    await texelscope.load(state).then(texelscope.settled);
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
      willReadFrequently: true,
    });
    copy.drawImage(canvas, 0, 0);
    const colors = new Set(
      new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer),
    ).size;
    const [message, notices] = ["message", "notices"].map(
      (id) => document.getElementById(id).textContent,
    );
    results.push({ state, message, notices, error: gl.getError(), colors });
  }
  return results;
}

function assertDrawn(results, leastColors = 1) {
  for (const { state, message, error, colors } of results) {
    assert.deepEqual({ state, message, error }, { state, message: "", error: 0 });
    assert.ok(colors >= leastColors, `${state} is blank`);
  }
}

const openings = ids.map((id) => `lesson=${id}&pixel=8&probe=0,0`);
let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

test("every lesson, guided step and choice draws in Chromium", async () => {
  const page = await openPage(browser, "", { viewport: VIEWPORT });
  const { lessons } = await page.evaluate(() => texelscope.catalog());
  assert.deepEqual(
    lessons.map(({ id }) => id),
    ids,
  );
  assertDrawn(await page.evaluate(visit, openings), 2);
  // A control that lessons share is tried in the first of them. The native sweep tries it in each.
  const tried = new Set();
  const isNew = ({ key, choices }) => tried.size < tried.add(`${key} ${choices}`).size;
  for (const { id, params } of lessons) {
    const choices = params
      .filter((param) => !param.hidden && isNew(param))
      .flatMap((param) =>
        (param.choices ?? (param.type === "toggle" ? ["on", "off"] : []))
          .filter((choice) => choice !== "file" && choice !== param.default)
          .map((choice) => `lesson=${id}&${param.key}=${choice}`),
      );
    assertDrawn(await page.evaluate(visit, [...linksOf(id), ...choices].map(quickly)));
  }
  await closePage(page);
});

test("every link of the teaching plan draws", async () => {
  const links = [
    ...readFileSync("docs/teaching.md", "utf8").matchAll(/index\.html#([^)]*)\)/g),
  ].map((link) => `${link[1]}&pixel=8`);
  assert.ok(links.length > 30);
  const page = await openPage(browser, "", { viewport: VIEWPORT });
  assertDrawn(await page.evaluate(visit, links), 2);
  await closePage(page);
});

test("every lesson draws in Firefox, from file://", async (context) => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: programPath("firefox-esr"),
    defaultViewport: VIEWPORT,
    extraPrefsFirefox: {
      "security.fileuri.strict_origin_policy": true,
      "webgl.force-enabled": true,
    },
  });
  context.after(() => firefox.close());
  const page = await firefox.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  await page.goto(PAGE);
  for (const state of openings) assertDrawn(await page.evaluate(visit, [state]), 2);
  assert.deepEqual(problems, []);
});

// For each optional extension, states that use it when it is there.
const USES = {
  EXT_texture_filter_anisotropic: ["filter=mipmap&anisotropy=8&pitch=50"],
  EXT_color_buffer_float: ["measure=error", "view=wipe&b.truth=on"],
  OES_texture_float_linear: ["lesson=pixel-formats&format=rgba32f"],
  WEBGL_compressed_texture_s3tc: ["lesson=compression&format=bc1"],
  WEBGL_compressed_texture_s3tc_srgb: ["lesson=compression&format=bc3"],
  EXT_texture_compression_rgtc: ["lesson=compression&format=bc5"],
  EXT_texture_compression_bptc: ["lesson=compression&format=bc7"],
  WEBGL_compressed_texture_etc: ["lesson=compression&format=etc2"],
  WEBGL_compressed_texture_astc: ["lesson=compression&format=astc-6x6"],
};

function hideExtensions(names) {
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return names.includes(name) ? null : getExtension.call(this, name);
  };
}

const without = (names, state) =>
  openPage(browser, state, {
    viewport: VIEWPORT,
    before: `(${hideExtensions})(${JSON.stringify(names)})`,
  });

test("with each extension hidden in turn, what used it works or names it", async () => {
  for (const [name, states] of Object.entries(USES)) {
    const page = await without([name], `${states[0]}&pixel=8`);
    const results = await page.evaluate(
      visit,
      states.map((state) => `${state}&pixel=8`),
    );
    assertDrawn(results, 2);
    if (/anisotropic|color_buffer/.test(name))
      for (const { notices } of results) assert.match(notices, new RegExp(name));
    await closePage(page);
  }
});

test("with every extension hidden, each lesson works or says what the GPU lacks", async () => {
  const page = await without(Object.keys(USES), "");
  const results = await page.evaluate(visit, openings);
  assertDrawn(
    results.filter(({ message }) => !/needs \w+, which this GPU lacks/.test(message)),
    2,
  );
  await closePage(page);
});
