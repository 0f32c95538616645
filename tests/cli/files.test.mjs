// `info` and `convert`. ImageMagick makes the inputs and reads the outputs.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

const program = resolve("build/texelscope");
const samples = resolve(process.env.SAMPLES ?? "../shared/samples");
const withSamples = { skip: !existsSync(samples) };
const cwd = mkdtempSync(join(tmpdir(), "texelscope-"));
after(() => rmSync(cwd, { recursive: true }));

const read = (name) => readFileSync(join(cwd, name));
const write = (name, bytes) => writeFileSync(join(cwd, name), bytes);
const magick = (...words) => execFileSync("convert", words, { cwd, maxBuffer: 1 << 26 });
const pixels = (name) => magick(name, "-auto-orient", "-depth", "8", "rgba:-");
const run = (...words) => spawnSync(program, words, { cwd, encoding: "utf8" });

function succeed(...words) {
  const result = run(...words);
  assert.equal(result.status, 0, result.stderr);
  return result;
}

function refuse(status, cause, ...words) {
  const result = run(...words);
  assert.equal(result.status, status, result.stderr);
  assert.equal(result.stdout, "");
  assert.match(result.stderr, cause);
  if (status === 1) assert.match(result.stderr, /^[^\n]+\n$/);
}

function assertInfo(name, expected) {
  const info = JSON.parse(succeed("info", name).stdout);
  assert.deepEqual(info, { ...info, ...expected });
}

function converted(name, ...options) {
  succeed("convert", name, "out.png", ...options);
  return pixels("out.png");
}

function assertClose(actual, expected, allowed, what) {
  assert.equal(actual.length, expected.length, what);
  const mean =
    actual.reduce((sum, value, i) => sum + Math.abs(value - expected[i]), 0) / actual.length;
  assert.ok(mean <= allowed, `${what} is off by ${mean} on average`);
}

magick("rose:", "-crop", "68x44+0+0", "+repage", "rose.png");
write("board.raw", Buffer.from([0, 0, 0, 255, 255, 255, 255, 255, 255, 0, 0, 0]));

test("info goes by a file's contents, not its name", () => {
  write("rose.jpg", read("rose.png"));
  assertInfo("rose.jpg", { width: 68, height: 44, format: "png", levels: 1, faces: 1, layers: 1 });
  const square = "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\nusemtl red\nf 1 2 3 4\n";
  for (const name of ["square.OBJ", "square.txt"]) {
    write(name, square);
    assertInfo(name, { triangles: 2, vertices: 4, area: 6, materials: 1 });
  }
});

test("pictures as another program saves them give that program's pixels", () => {
  const alpha = ["-alpha", "set", "-channel", "A", "-fx", "(i+1)/w", "+channel", "-depth", "8"];
  const saves = [
    ["PNG48:deep.png"],
    ["-interlace", "PNG", "PNG8:woven.png"],
    ["-colors", "200", "-compress", "RLE", "BMP3:runs.bmp"],
    ["-colors", "16", "BMP2:core.bmp"],
    [...alpha, "BMP:clear.bmp"],
    [...alpha, "-compress", "RLE", "-orient", "TopLeft", "TGA:clear.tga"],
    ["-interlace", "GIF", "GIF:woven.gif"],
    ["-compress", "RLE", "PSD:runs.psd"],
    ["-depth", "16", "-compress", "None", "PSD:deep.psd"],
  ];
  for (const words of saves) {
    magick("rose.png", ...words);
    const name = words.at(-1).split(":")[1];
    assertClose(converted(name), pixels(`${name}[0]`), 0, name);
  }
});

test("a level that the file lacks is averaged in linear light", () => {
  const mean = converted("board.raw", "--raw", "2x2:rgb8", "--level", "1");
  assert.deepEqual([...mean], [188, 188, 188, 255]);
  succeed("convert", "rose.png", "out.png", "--level", "3");
  assertInfo("out.png", { width: 8, height: 5 });
});

test("a container gets mips, and gives back the same texels", () => {
  for (const [name, format] of Object.entries({ "rose.dds": "bgra8", "rose.KTX2": "rgba8" })) {
    succeed("convert", "rose.png", name);
    assertInfo(name, { width: 68, height: 44, format, levels: 7 });
    assert.deepEqual(converted(name), pixels("rose.png"));
    assert.deepEqual(converted(name, "--level", "2"), converted("rose.png", "--level", "2"));
  }
});

test("compressed blocks move between containers unchanged", () => {
  succeed("convert", "rose.png", "bc1.dds", "--format", "bc1", "--quality", "best");
  assertClose(pixels("bc1.dds[0]"), pixels("rose.png"), 5, "BC1");
  assertClose(converted("bc1.dds"), pixels("bc1.dds[0]"), 1, "our decode of BC1");
  succeed("convert", "bc1.dds", "bc1.ktx2", "--level", "1");
  assertInfo("bc1.ktx2", { width: 34, height: 22, levels: 6 });
  assert.deepEqual(converted("bc1.ktx2", "--level", "1"), converted("bc1.dds", "--level", "2"));
});

test("an .astc file has one level, and a PNG can show a format's loss", () => {
  succeed("convert", "rose.png", "rose.astc");
  assertInfo("rose.astc", { format: "astc-4x4", levels: 1 });
  assertClose(converted("rose.astc"), pixels("rose.png"), 5, "ASTC");
  write("one.raw", Buffer.from([20, 100, 250]));
  const kept = converted("one.raw", "--raw", "1x1:rgb8", "--format", "rgba4444");
  assert.deepEqual([...kept], [17, 102, 255, 255]);
});

test("a generated level keeps the meaning of signed values", () => {
  write("signed.raw", Buffer.from([127, 0]));
  const gray = converted("signed.raw", "--raw", "2x1:r8-snorm", "--level", "1");
  assert.deepEqual([...gray], [191, 191, 191, 255]);
});

test("bad input gives status 1 and one line, and leaves the output alone", () => {
  write("cut.png", read("rose.png").subarray(0, 3000));
  write("photo.png", "RIFF....WEBPVP8 ");
  write("empty.tga", "");
  write("kept.png", "as it was");
  const before = readdirSync(cwd);
  const causes = {
    "cut.png": /cut\.png: .*cut short/,
    "photo.png": /photo\.png: .*WebP/,
    "empty.tga": /empty\.tga: .*empty/,
    "absent.png": /absent\.png: No such file/,
    "board.raw": /board\.raw: .*256x128:rgb8/,
    ".": /not a regular file/,
  };
  for (const [name, cause] of Object.entries(causes)) {
    refuse(1, cause, "info", name);
    refuse(1, cause, "convert", name, "kept.png");
  }
  refuse(1, /rose\.png: .*levels 0 to 6/, "convert", "rose.png", "kept.png", "--level", "7");
  refuse(
    1,
    /board\.raw: .*needs 18 bytes/,
    "convert",
    "board.raw",
    "kept.png",
    "--raw",
    "3x2:rgb8",
  );
  refuse(1, /absent\/out\.png: No such file/, "convert", "rose.png", "absent/out.png");
  assert.equal(read("kept.png").toString(), "as it was");
  assert.deepEqual(readdirSync(cwd), before);
  write("bad.obj", "v 0 0 0\nf 1 2 3\n");
  refuse(1, /bad\.obj: line 2/, "info", "bad.obj");
});

test("bad usage gives status 2", () => {
  refuse(2, /out\.jpg: .*\.png/, "convert", "rose.png", "out.jpg");
  refuse(2, /--level/, "convert", "rose.png", "out.png", "--level", "1.5");
  refuse(2, /--quality/, "convert", "rose.png", "out.dds", "--quality", "high");
  refuse(2, /bc9.*bc1/, "convert", "rose.png", "out.dds", "--format", "bc9");
  refuse(2, /cannot hold bc1/, "convert", "rose.png", "out.astc", "--format", "bc1");
});

test("sample files are described and turned upright", withSamples, () => {
  const sample = (name) => join(samples, name);
  assertInfo(sample("images/jpeg/Landscape_6.jpg"), { width: 1800, height: 1200, orientation: 6 });
  assertInfo(sample("containers/dds/mips-and-cubes/Mountains_argb_mip.dds"), {
    levels: 8,
    faces: 6,
  });
  assertInfo(sample("containers/ktx2/khronos/texturearray_etc2_unorm.ktx2"), { layers: 7 });
  assertInfo(sample("models/spot/spot_quadrangulated.obj"), { triangles: 5856 });
  const oriented = (way) => converted(sample(`containers/ktx1/khronos/orient-${way}-metadata.ktx`));
  assert.deepEqual(oriented("up"), oriented("down"));
  const raw = sample("images/raw/alphatest_380x287_rgba8.raw");
  assert.deepEqual(converted(raw, "--raw", "380x287:rgba8"), readFileSync(raw));
  const gif = sample("images/other/chi.gif");
  assert.deepEqual(converted(gif), pixels(`${gif}[0]`));
});
