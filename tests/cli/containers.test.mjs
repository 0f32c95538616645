// Other tools read the files that we write.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import * as ktx from "ktx-parse";
import { PNG } from "pngjs";
import * as three from "three";
import { DDSLoader } from "three/examples/jsm/loaders/DDSLoader.js";
import { KTX2Loader } from "three/examples/jsm/loaders/KTX2Loader.js";

const folder = mkdtempSync(join(tmpdir(), "containers-"));
after(() => rmSync(folder, { recursive: true }));
const run = (program, ...operands) => execFileSync(program, operands, { stdio: "pipe" });
const samples = join(process.env.SAMPLES ?? "absent", "containers");

// Neither side is a multiple of a block, and no two corners look alike.
const [width, height, levels] = [38, 22, 6];
const picture = new PNG({ width, height });
for (let y = 0; y < height; y++)
  for (let x = 0; x < width; x++)
    picture.data.set([6 * x, 11 * y, 200 - 3 * x, 255 - 4 * y], 4 * (y * width + x));
const source = join(folder, "source.png");
writeFileSync(source, PNG.sync.write(picture));

function convert(from, name, ...options) {
  run("build/texelscope", "convert", from, join(folder, name), ...options);
  return join(folder, name);
}
const write = (format, extension) => convert(source, `${format}.${extension}`, "--format", format);
const pixelsOf = (path) => PNG.sync.read(readFileSync(path)).data;
const bufferOf = (path) => new Uint8Array(readFileSync(path)).buffer;

function assertShows(theirs, file, tolerance) {
  const ours = pixelsOf(convert(file, "ours.png"));
  assert.equal(theirs.length, 4 * width * height);
  const worst = Math.max(...ours.map((value, i) => Math.abs(value - theirs[i])));
  assert.ok(worst <= tolerance, `${file} differs by ${worst}`);
  const miss = theirs.reduce(
    (sum, value, i) => sum + (i % 4 < 3) * Math.abs(value - picture.data[i]),
    0,
  );
  assert.ok(miss / (3 * width * height) < 12, `${file} does not show the source`);
}

test("ImageMagick reads BC1 to BC3 and uncompressed DDS", () => {
  const tolerances = { bc1: 1, bc2: 1, bc3: 1, rgba8: 0, rgb8: 0 };
  for (const [format, tolerance] of Object.entries(tolerances)) {
    const file = write(format, "dds");
    assertShows(run("convert", `${file}[0]`, "-depth", "8", "rgba:-"), file, tolerance);
  }
});

test("astcenc reads .astc", () => {
  const theirs = join(folder, "theirs.png");
  for (const format of ["astc-4x4", "astc-8x5", "astc-12x12"]) {
    const file = write(format, "astc");
    run("astcenc", "-dl", file, theirs);
    assertShows(pixelsOf(theirs), file, 1);
  }
});

test("three reads DDS with the old header and with DX10's", () => {
  const formats = {
    bc1: three.RGB_S3TC_DXT1_Format,
    bc3: three.RGBA_S3TC_DXT5_Format,
    bc6h: three.RGB_BPTC_UNSIGNED_Format,
    rgba8: three.RGBAFormat,
  };
  for (const [format, expected] of Object.entries(formats)) {
    const dds = new DDSLoader().parse(bufferOf(write(format, "dds")), true);
    assert.deepEqual(
      [dds.format, dds.width, dds.height, dds.mipmaps.length],
      [expected, width, height, levels],
    );
    if (format === "rgba8") assert.deepEqual(Buffer.from(dds.mipmaps[0].data), picture.data);
  }
});

test("three reads KTX2, with its colour space", async () => {
  const loader = new KTX2Loader().detectSupport({ extensions: { has: () => false } });
  const formats = {
    rgba8: [three.RGBAFormat, three.SRGBColorSpace],
    rgba16f: [three.RGBAFormat, three.LinearSRGBColorSpace],
    bc5: [three.RED_GREEN_RGTC2_Format, three.LinearSRGBColorSpace],
    bc7: [three.RGBA_BPTC_Format, three.SRGBColorSpace],
    "etc2-rgba": [three.RGBA_ETC2_EAC_Format, three.SRGBColorSpace],
    "astc-6x6": [three.RGBA_ASTC_6x6_Format, three.SRGBColorSpace],
  };
  for (const [format, expected] of Object.entries(formats)) {
    const bytes = bufferOf(write(format, "ktx2"));
    const texture = await new Promise((resolve, reject) => loader.parse(bytes, resolve, reject));
    assert.deepEqual([texture.format, texture.colorSpace], expected);
    assert.deepEqual([texture.image.width, texture.mipmaps.length], [width, levels]);
    if (format === "rgba8") assert.deepEqual(Buffer.from(texture.mipmaps[0].data), picture.data);
  }
});

test("ktx-parse knows each format's number", () => {
  const numbers = { ...ktx };
  const names = {
    "rg8-snorm": "R8G8_SNORM",
    bgra8: "B8G8R8A8_SRGB",
    rgb16ui: "R16G16B16_UINT",
    r32i: "R32_SINT",
    rgb565: "R5G6B5_UNORM_PACK16",
    rgba4444: "R4G4B4A4_UNORM_PACK16",
    argb1555: "A1R5G5B5_UNORM_PACK16",
    rgb10a2: "A2B10G10R10_UNORM_PACK32",
    r11g11b10f: "B10G11R11_UFLOAT_PACK32",
    rgb9e5: "E5B9G9R9_UFLOAT_PACK32",
    "bc4-signed": "BC4_SNORM_BLOCK",
    "bc6h-signed": "BC6H_SFLOAT_BLOCK",
    "eac-rg11-signed": "EAC_R11G11_SNORM_BLOCK",
    "astc-10x5": "ASTC_10x5_SRGB_BLOCK",
    "pvrtc-2": "PVRTC1_2BPP_SRGB_BLOCK_IMG",
  };
  for (const [format, name] of Object.entries(names)) {
    const file = ktx.read(readFileSync(write(format, "ktx2")));
    assert.equal(file.vkFormat, numbers[`VK_FORMAT_${name}`], format);
    assert.equal(file.keyValue.KTXorientation, "rd");
  }
});

test("a sample KTX2 written again has its levels and its descriptor", {
  skip: !existsSync(samples),
}, () => {
  for (const maker of ["ferris", "khronos"])
    for (const name of readdirSync(join(samples, "ktx2", maker))) {
      const path = join(samples, "ktx2", maker, name);
      const theirs = name.endsWith(".ktx2") && ktx.read(readFileSync(path));
      if (!theirs?.vkFormat) continue;
      const ours = ktx.read(readFileSync(convert(path, "again.ktx2")));
      const facts = [
        "vkFormat",
        "typeSize",
        "pixelWidth",
        "pixelHeight",
        "pixelDepth",
        "layerCount",
        "faceCount",
        "dataFormatDescriptor",
      ];
      for (const fact of facts) assert.deepEqual(ours[fact], theirs[fact], `${name}: ${fact}`);
      if (ours.keyValue.KTXorientation !== theirs.keyValue.KTXorientation) continue;
      for (const [level, { levelData }] of theirs.levels.entries())
        assert.ok(
          Buffer.from(levelData).equals(ours.levels[level].levelData),
          `${name}: level ${level}`,
        );
    }
});
