import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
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
import { file, SQUARE_MTL, SQUARE_OBJ, solidPicture } from "./made_files.mjs";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

const FLAT = "surface=square&pitch=90&pixel=4";
const pick = (page, ...files) => page.setInputFiles("#picker", files).then(() => settle(page));

async function middleOf(page) {
  const { data, width, height } = await pictureOf(page);
  return [...data.subarray(4 * ((height >> 1) * width + (width >> 1))).subarray(0, 3)];
}

async function transfer(page, type, { name, buffer }) {
  await page.evaluate(
    ([type, name, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name));
      const event =
        type === "drop"
          ? new DragEvent(type, { dataTransfer: data })
          : new ClipboardEvent(type, { clipboardData: data });
      dispatchEvent(event);
    },
    [type, name, [...buffer]],
  );
  await settle(page);
}

test("a picture opens by picker, drop or paste, whatever its name says", async () => {
  const page = await openPage(browser, FLAT);
  await pick(page, solidPicture("really a png.jpg", [200, 10, 30]));
  assert.deepEqual(await middleOf(page), [200, 10, 30]);
  await transfer(page, "drop", solidPicture("no extension", [10, 200, 30]));
  assert.deepEqual(await middleOf(page), [10, 200, 30]);
  for (const blue of [100, 200]) {
    await transfer(page, "paste", solidPicture("image.png", [1, 2, blue]));
    assert.deepEqual(await middleOf(page), [1, 2, blue]);
  }
  await page.getByLabel("Texture", { exact: true }).selectOption({ label: "really a png.jpg" });
  assert.deepEqual(await middleOf(page), [200, 10, 30]);
  await closePage(page);
});

test("a file follows to the next lesson, and its link says which it needs", async () => {
  const name = "<img onerror=alert(1) src=x>.png";
  const page = await openPage(browser, FLAT);
  await pick(page, solidPicture(name, [9, 99, 199]));
  await page.locator("[data-lesson=mipmaps]").click();
  await settle(page);
  assert.equal((await stateOf(page)).get("texture.file"), name);
  const shown = await pictureOf(page);
  await page.reload();
  assert.ok(gapBetween(shown, await pictureOf(page)) > 20);
  assert.ok((await page.textContent("#notices")).includes(name));
  await pick(page, solidPicture(name, [9, 99, 199]));
  assert.equal(gapBetween(shown, await pictureOf(page)), 0);
  assert.equal(await page.locator("img[onerror]").count(), 0);
  await closePage(page);
});

test("a guided step keeps the user's picture, unless it names its own", async () => {
  const page = await openPage(browser, "lesson=wrap&pixel=4");
  await pick(page, solidPicture("photo.png", [9, 99, 199]));
  for (const [name, texture] of [
    ["Mirror s.", "file"],
    ["a seamless tile", "pebbles"],
    ["Clamp both axes.", "file"],
  ]) {
    await page.getByRole("link", { name }).click();
    await settle(page);
    assert.equal((await stateOf(page)).get("texture"), texture);
  }
  await closePage(page);
});

test("a bad file gets one message, and what was loaded stays", async () => {
  const page = await openPage(browser, FLAT);
  const good = solidPicture("a.png", [50, 60, 70]);
  await pick(page, good);
  const state = `${await stateOf(page)}`;
  for (const [bad, cause] of [
    [file("a.png", good.buffer.subarray(0, 50)), /^a\.png: /],
    [file("empty.png", ""), /^empty\.png: .*empty/],
    [file("notes.txt", "just some words"), /^notes\.txt: /],
    [file("b.obj", "v 0 0 0\nf 1 2 3\n"), /^b\.obj: line 2/],
  ]) {
    await pick(page, bad);
    assert.match(await page.textContent("#message"), cause);
    assert.equal(`${await stateOf(page)}`, state);
  }
  // This makes the worker read a.png again.
  await load(page, `${state}&space=linear`);
  await load(page, state);
  assert.deepEqual(await middleOf(page), [50, 60, 70]);
  await closePage(page);
});

const blueWebp = (page) =>
  page.evaluate(async () => {
    const pen = new OffscreenCanvas(8, 8).getContext("2d");
    pen.fillStyle = "rgb(40 120 220)";
    pen.fillRect(0, 0, 8, 8);
    return [
      ...new Uint8Array(
        await (await pen.canvas.convertToBlob({ type: "image/webp", quality: 1 })).arrayBuffer(),
      ),
    ];
  });

test("WebP goes to the browser's decoder", async () => {
  const page = await openPage(browser, FLAT);
  await pick(page, file("a.webp", await blueWebp(page)));
  assert.deepEqual(await middleOf(page), [40, 120, 220]);
  await closePage(page);
});

test("a picture that is too large for the GPU is scaled down, with a notice", async () => {
  const before = () => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  };
  const page = await openPage(browser, FLAT, { before });
  await pick(page, solidPicture("wide.png", [70, 80, 90], 3000, 30));
  assert.match(await page.textContent("#notices"), /2048/);
  assert.deepEqual(await middleOf(page), [70, 80, 90]);
  await closePage(page);
});

const paintAt = (page) =>
  page.evaluate(() =>
    texelscope.probe(canvas.width / 4, canvas.height / 2).lookups[0].measured.map(Math.round),
  );

test("a model names what it lacks, and takes it when it comes", async () => {
  const page = await openPage(browser, "pixel=4");
  await pick(page, file("square.obj", SQUARE_OBJ));
  assert.equal((await stateOf(page)).get("lesson"), "models");
  assert.match(await page.textContent("#notices"), /square\.mtl/);
  await pick(page, file("square.mtl", SQUARE_MTL));
  assert.match(await page.textContent("#notices"), /Paint Job/);
  await pick(page, file("square.obj", SQUARE_OBJ), file("paint job.png", "broken"));
  assert.match(await page.textContent("#notices"), /paint job\.png: .*Plain grey/);
  await pick(page, solidPicture("paint job.png", [255, 0, 255]));
  assert.doesNotMatch(await page.textContent("#notices"), /Paint Job/);
  assert.deepEqual(await paintAt(page), [1, 0, 1, 1]);
  await closePage(page);
});

test("a material's picture may be a WebP", async () => {
  const page = await openPage(browser, "lesson=models&pixel=4");
  const library = file("square.mtl", "newmtl paint\nmap_Kd a.webp\n");
  await pick(page, file("square.obj", SQUARE_OBJ), library, file("a.webp", await blueWebp(page)));
  assert.deepEqual(await paintAt(page), [0, 0, 1, 1]);
  await closePage(page);
});

test("a model with no MTL wears the picture that came with it, not an earlier one", async () => {
  const page = await openPage(browser, "lesson=models&pixel=4");
  await pick(page, solidPicture("earlier.png", [255, 0, 0]));
  const model = file("bare.obj", SQUARE_OBJ.replace(/mtllib.*/, ""));
  await pick(page, model, file("README.txt", "words"), solidPicture("skin.png", [0, 255, 0]));
  assert.deepEqual(await paintAt(page), [0, 1, 0, 1]);
  assert.equal(await page.textContent("#message"), "");
  await closePage(page);
});

test("a folder opens whole", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "texelscope-"));
  context.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "textures"));
  for (const { name, buffer } of [
    file("square.obj", SQUARE_OBJ),
    file("square.mtl", SQUARE_MTL),
    solidPicture("textures/Paint Job.png", [0, 255, 255]),
  ])
    writeFileSync(join(folder, name), buffer);
  const page = await openPage(browser, "lesson=models&pixel=4");
  await page.setInputFiles("#folder-picker", folder);
  await page.waitForFunction(() => texelscope.state().includes("square.obj"));
  await settle(page);
  assert.deepEqual(await paintAt(page), [0, 1, 1, 1]);
  await closePage(page);
});

test("a texture file that the page saved opens as any lesson's texture", async () => {
  const page = await openPage(browser, "lesson=compression&format=bc1&pixel=4");
  await pick(page, solidPicture("red.png", [255, 0, 0], 16, 16));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("[data-name$='.dds']").click(),
  ]);
  await load(page, FLAT);
  await pick(page, file("red.dds", readFileSync(await download.path())));
  assert.deepEqual(await middleOf(page), [255, 0, 0]);
  await closePage(page);
});

// Red is 11111 000000 00000, so c0 loses half of its red with bit 15: 01111 becomes 123.
test("a click opens a block of the user's picture, and another flips one of its bits", async () => {
  const page = await openPage(browser, "lesson=compression&format=bc1");
  await pick(page, solidPicture("red.png", [255, 0, 0], 16, 16));
  await page.locator("[data-act=picture]").click({ position: { x: 5, y: 5 } });
  await page.getByText("The 64 bits of block (0, 0)").waitFor();
  const bits = page.locator("[data-act=bit]");
  const { width } = await bits.boundingBox();
  await bits.click({ position: { x: (width * 16.5) / 32, y: 10 } });
  await page.getByText("Flipped: bit 15 (c0 red)").waitFor();
  const { data } = await pictureOf(page);
  assert.ok(data.includes(Buffer.of(123, 0, 0, 255)));
  await closePage(page);
});

test("a long encode shows progress, and can be cancelled", async () => {
  const page = await openPage(browser, "lesson=compression&pixel=4");
  await pick(page, solidPicture("large.png", [1, 2, 3], 4000, 3000));
  const picture = await pictureOf(page);
  await page.evaluate(() => texelscope.load(`${texelscope.state()}&format=pvrtc-4`));
  await page.locator("#progress[value]").waitFor();
  await page.getByRole("button", { name: "Cancel" }).click();
  assert.equal(gapBetween(picture, await pictureOf(page)), 0);
  assert.match(await page.textContent("#message"), /Cancelled/);
  await load(page, `${await stateOf(page)}`.replace("pvrtc-4", "bc1"));
  assert.equal(await page.textContent("#message"), "");
  await closePage(page);
});

test("what failed to load is tried again by Reset", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "texelscope-"));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync("dist", folder, { recursive: true, filter: (path) => !path.endsWith("assets") });
  const address = pathToFileURL(join(folder, "index.html")).href;
  const page = await openPage(browser, "pixel=8", { address });
  await load(page, "lesson=sphere&pixel=8");
  assert.match(await page.textContent("#message"), /did not load/);
  cpSync("dist/assets", join(folder, "assets"), { recursive: true });
  await page.getByRole("button", { name: "Reset" }).click();
  await settle(page);
  assert.equal(await page.textContent("#message"), "");
  assert.match(page.problems.splice(0).join(), /ERR_FILE_NOT_FOUND/);
  await closePage(page);
});

test("a worker that dies, or a full heap, gives a message and leaves the page usable", async () => {
  const page = await openPage(browser, FLAT);
  await pick(page, solidPicture("a.png", [5, 6, 7]));
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      throw new Error("dead");
    };
  });
  await pick(page, solidPicture("b.png", [8, 9, 10]));
  assert.match(await page.textContent("#message"), /background work stopped/);
  assert.deepEqual(await middleOf(page), [5, 6, 7]);

  await pick(page, solidPicture("b.png", [8, 9, 10]));
  await page
    .workers()
    .at(-1)
    .evaluate(() => {
      WebAssembly.Memory.prototype.grow = () => {
        throw new RangeError("full");
      };
    });
  await pick(page, solidPicture("c.png", [0, 0, 0], 4000, 3000));
  assert.match(await page.textContent("#message"), /c\.png: .*out of memory/);
  assert.deepEqual(await middleOf(page), [8, 9, 10]);
  await closePage(page);
});
