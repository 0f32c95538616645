// The webcam, through Chromium's fake device, and video files.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, test } from "node:test";
import { closePage, gapBetween, launch, load, openPage, pictureOf, settle } from "./browser.mjs";

const BACKDROP = "lesson=video&use=backdrop&size=0.2";
const FEED = resolve("build/webcam.y4m");
let browser;

// Luma 180 above 71, with no chroma. Video's range of 16 to 235 makes those sRGB 191 and 64.
function writeFeed() {
  const half = 320 * 120;
  const planes = [180, 71, 128].map((code) => Buffer.alloc(half, code));
  const header = "YUV4MPEG2 W320 H240 F15:1 Ip A1:1 C420jpeg\nFRAME\n";
  mkdirSync("build", { recursive: true });
  writeFileSync(FEED, Buffer.concat([Buffer.from(header), ...planes]));
}

function keepStreams() {
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.requests = [];
  navigator.mediaDevices.getUserMedia = (wanted) => {
    requests.push(ask(wanted));
    return requests.at(-1).then(async (stream) => {
      await window.answer;
      return stream;
    });
  };
}

const trackStates = (page) =>
  page.evaluate(async () =>
    (await Promise.all(requests)).map((stream) => stream.getTracks()[0].readyState),
  );
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const ownVideo = (page) => page.getByRole("heading", { name: "Your video" }).waitFor();
const options = { before: keepStreams, viewport: { width: 900, height: 600 } };

function colorAt({ width, height, data }, down) {
  const at = 4 * (Math.floor(down * height) * width + Math.floor(0.3 * width));
  return [...data.subarray(at, at + 3)];
}

function assertColor(actual, expected, tolerance) {
  assert.ok(
    actual.every((code, i) => Math.abs(code - expected[i]) <= tolerance),
    `${actual} is not ${expected}`,
  );
}

before(async () => {
  writeFeed();
  browser = await launch("llvmpipe", [
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${FEED}`,
    "--deny-permission-prompts",
  ]);
});
after(() => browser.close());

test("the webcam starts on a click alone, shows upright, and stops on leaving", async () => {
  const page = await openPage(browser, `${BACKDROP}&footage=own`, {
    ...options,
    permissions: ["camera"],
  });
  assert.deepEqual(await trackStates(page), []);
  await press(page, "Use the webcam");
  await ownVideo(page);
  await press(page, "Pause");
  const picture = await pictureOf(page);
  assertColor(colorAt(picture, 0.25), [191, 191, 191], 2);
  assertColor(colorAt(picture, 0.75), [64, 64, 64], 2);
  const [lookup] = (await page.evaluate(() => texelscope.probe(150, 80))).lookups;
  assertColor(lookup.predicted, lookup.measured, 2 / 255);
  assertColor(lookup.measured.slice(0, 3), [0.521, 0.521, 0.521], 0.015);

  await press(page, "Compare");
  await press(page, "Stop");
  assert.deepEqual(await trackStates(page), ["ended"]);
  await press(page, "Use the webcam");
  await ownVideo(page);
  assert.deepEqual(await trackStates(page), ["ended", "live"]);
  await load(page, "lesson=filtering");
  assert.deepEqual(await trackStates(page), ["ended", "ended"]);

  // Permission that comes after the lesson was left.
  await load(page, "lesson=video");
  await page.evaluate(() => {
    window.answer = new Promise((resolve) => Object.assign(window, { allow: resolve }));
  });
  await press(page, "Use the webcam");
  await load(page, "lesson=filtering");
  await page.evaluate(() => allow());
  while ((await trackStates(page)).includes("live")) await page.waitForTimeout(50);
  assert.equal(await page.textContent("#message"), "");
  await closePage(page);
});

test("a refusal is explained, and leaves the built-in film playing", async () => {
  const page = await openPage(browser, "lesson=video", options);
  await press(page, "Use the webcam");
  await page.getByText("The webcam did not start: the browser was not allowed").waitFor();
  const first = await pictureOf(page);
  await page.waitForTimeout(400);
  assert.ok(gapBetween(first, await pictureOf(page)) > 1);
  await closePage(page);
});

async function recordRedOverBlue() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 96, height: 64 });
  const context = canvas.getContext("2d");
  const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm" });
  const recorded = new Promise((done) => recorder.addEventListener("dataavailable", done));
  recorder.start();
  for (let frame = 0; frame < 20; frame++) {
    for (const [row, fillStyle] of ["#c02020", "#2020c0"].entries())
      Object.assign(context, { fillStyle }).fillRect(0, 32 * row, 96, 32);
    await new Promise((done) => setTimeout(done, 40));
  }
  recorder.stop();
  return [...new Uint8Array(await (await recorded).data.arrayBuffer())];
}

test("a video file opens the lesson, and a broken one loses nothing", async () => {
  const page = await openPage(browser, "", options);
  const buffer = Buffer.from(await page.evaluate(recordRedOverBlue));
  await page.setInputFiles("#picker", { name: "clip.WEBM", mimeType: "", buffer });
  await ownVideo(page);
  await page.selectOption("#control-use", "backdrop");
  await page.setInputFiles("#picker", { name: "bad.mp4", mimeType: "", buffer: Buffer.alloc(99) });
  await page.getByText("bad.mp4: this browser cannot play it").waitFor();
  await press(page, "Pause");
  await settle(page);
  const picture = await pictureOf(page);
  // Recording is lossy, and may use either of the two YUV matrices.
  assertColor(colorAt(picture, 0.25), [192, 32, 32], 20);
  assertColor(colorAt(picture, 0.75), [32, 32, 192], 20);
  await closePage(page);
});
