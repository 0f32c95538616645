// Starts the system's Chromium on a named software rasteriser, and opens the built page.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { PNG } from "pngjs";

export const PAGE = pathToFileURL(resolve("dist/index.html")).href;

const RASTERISERS = {
  SwiftShader: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  llvmpipe: ["--use-angle=gl-egl", "--ignore-gpu-blocklist"],
};

export const programPath = (name) => execSync(`command -v ${name}`, { encoding: "utf8" }).trim();

export async function launch(rasteriser = "llvmpipe", flags = []) {
  const browser = await chromium.launch({
    executablePath: programPath("chromium"),
    chromiumSandbox: process.getuid() !== 0,
    args: [
      ...RASTERISERS[rasteriser],
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      ...flags,
    ],
    env: { ...process.env, DISPLAY: "" },
  });
  return Object.assign(browser, { rasteriser });
}

// `page.problems` gathers console errors, GL warnings and requests that leave the page's folder.
export async function openPage(browser, state = "", { address = PAGE, before, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const page = Object.assign(await context.newPage(), { problems: [] });
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("console", (message) => {
    const text = message.text();
    if (message.type() === "error" || /GL_INVALID|INVALID_(ENUM|VALUE|OPERATION)/.test(text))
      page.problems.push(text);
  });
  page.on("request", (request) => {
    const url = request.url();
    if (!/^(blob|data):/.test(url) && !url.startsWith(new URL(".", address).href))
      page.problems.push(url);
  });
  if (before) await page.addInitScript(before);
  await page.goto(state ? `${address}#${state}` : address);
  await settle(page);
  // Chromium can fall back to another rasteriser without a word.
  const renderer = await page.evaluate(() => {
    const gl = document.querySelector("canvas").getContext("webgl2");
    return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
  });
  assert.match(renderer, new RegExp(browser.rasteriser));
  return page;
}

export const settle = (page) => page.evaluate(() => texelscope.settled());
export const stateOf = async (page) =>
  new URLSearchParams(await page.evaluate(() => texelscope.state()));
export const load = (page, state) =>
  page.evaluate((text) => texelscope.load(text).then(texelscope.settled), state);

// The canvas, as {width, height, data} with the top row first.
export async function pictureOf(page) {
  await settle(page);
  const url = await page.evaluate(() => document.querySelector("canvas").toDataURL());
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
}

// The RMS difference of two pictures' codes.
export function gapBetween(a, b) {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  let sum = 0;
  for (let i = 0; i < a.data.length; i++) sum += (a.data[i] - b.data[i]) ** 2;
  return Math.sqrt(sum / (0.75 * a.data.length));
}

export async function closePage(page) {
  assert.deepEqual(page.problems, []);
  await page.context().close();
}
