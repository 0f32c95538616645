// Makes each fuzzer's first inputs. Usage: seeds.mjs FOLDER
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const folder = process.argv[2];
const run = (...words) => execFileSync("build/texelscope", words, { stdio: "pipe" });
const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const filler = (count) =>
  Buffer.from(Array.from({ length: count }, (_, i) => (i * i * 73 + count) % 251));

function write(fuzzer, inputs) {
  mkdirSync(`${folder}/${fuzzer}`, { recursive: true });
  for (const [i, input] of inputs.entries()) writeFileSync(`${folder}/${fuzzer}/seed-${i}`, input);
}

const texts = readdirSync("web/lessons").map((name) => readFileSync(`web/lessons/${name}`, "utf8"));
write("state", [
  ...[...texts.join().matchAll(/\]\(#([^)]*)\)/g)].map((link) => link[1]),
  "clinic=black-texture",
  "exercise=lod&seed=3",
  "b.texture.file=a%20b&-yaw",
]);
write("obj", [
  "mtllib a b.mtl\nv 0 0 0\nv 2 0 0 1\nv 2 2e0 0\nv 1 .5 0\nv 0 2 0 1 0 0\nvt 0 1\nvn 0 0 1\nusemtl m\nf 1/1/1 2/1/1 3//1 -2/1 \\\n 5 # c\r\nl 1 2\np 1",
  "\ufeffv\t0 0 0\rv 1 0 0\rv 0 1 0\ro x\rg y\rs off\rf 1 2 3",
]);
write("mtl", [
  "newmtl a b\nKd 1 .5 0\nmap_Kd -s 1 1 1 -o 0 0 -clamp on -mm 0 1 c:\\a b.png\r\nnewmtl c\nKd 0.2 # d",
]);
write(
  "exif",
  [
    "49492a0008000000010012010300010000000600000000000000",
    "4d4d002a00000008000101120003000000010003000000000000",
  ].map((hex) => Buffer.from(hex, "hex")),
);
write(
  "blocks",
  Array.from({ length: 160 }, (_, i) =>
    Buffer.concat([Buffer.of(i >> 1), filler(i % 2 ? 64 : 32)]),
  ),
);

run("render", "", "--size", "12x8", "-o", `${folder}/picture.png`);
const written = [
  "bc1.dds",
  "bc7.dds",
  "rgba8.dds",
  "etc2.ktx2",
  "rgba16f.ktx2",
  "astc-6x6.astc",
].map((name) => {
  run("convert", `${folder}/picture.png`, `${folder}/${name}`, "--format", name.split(".")[0]);
  return readFileSync(`${folder}/${name}`);
});
const orientation = Buffer.from("KTXorientation\0S=r,T=u\0\0");
write("container", [
  ...written,
  Buffer.concat([
    Buffer.from("\xabKTX 11\xbb\r\n\x1a\n", "latin1"),
    words(0x04030201, 0x1401, 1, 0x1907, 0x8051, 0x1907, 3, 2, 0, 0, 1, 1, 28, 23),
    orientation,
    words(24),
    filler(24),
  ]),
  Buffer.concat([
    words(0x03525650, 0, 2, 0, 0, 0, 8, 8, 1, 1, 1, 1, 15, 0x03525650, 3, 3),
    filler(35),
  ]),
  Buffer.concat([
    words(52, 2, 2, 0, 0x8012, 16, 32, 255, 0xff00, 0xff0000, 0xff000000, 0x21525650, 1),
    filler(16),
  ]),
]);
