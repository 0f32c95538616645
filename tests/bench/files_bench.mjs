// Every kind of file through the page and the command line, and every command, at three sizes.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, load, settle } from "../browser/browser.mjs";
import { writeGlobe } from "./support/globe.mjs";
import { verdict } from "./support/instruments.mjs";
import { openTimedPage, timed } from "./support/pauses.mjs";

const SIZES = ["64x48", "1280x960", "4000x3000"];
const GLOBE_SIDES = [8, 160, 500];
const PICTURES = ["png", "jpg", "bmp", "tga", "gif", "psd", "hdr"];
const TEXTURES = ["bc1.dds", "bc7.dds", "etc2.ktx2", "rgba8.ktx2", "astc-6x6.astc"];

const folder = mkdtempSync(join(tmpdir(), "texelscope-files-"));
const output = join(folder, "out.png");

function run(...words) {
  const start = performance.now();
  execFileSync("build/texelscope", words, { stdio: "pipe" });
  return performance.now() - start;
}

// Noise on a gradient, which compresses about as a photo does.
function writePhoto(path, size) {
  const tile = "-size 1000x750 -seed 1 plasma: -depth 8 -write mpr:tile +delete";
  const quality = path.endsWith("png") ? "35" : "90";
  const rest = `-size ${size} tile:mpr:tile -depth 8 -quality ${quality}`;
  execFileSync("convert", [...`${tile} ${rest}`.split(" "), path]);
}

// Gives the time to write it, where we are the writer.
function writeFile(kind, path, size) {
  if (kind === "obj") return writeGlobe(path, GLOBE_SIDES[size]);
  if (PICTURES.includes(kind)) return writePhoto(path, SIZES[size]);
  return run("convert", join(folder, `${size}-png.png`), path, "--format", kind.split(".")[0]);
}

async function openOnPage(page, path) {
  await load(page, path.endsWith("obj") ? "lesson=models" : "filter=mipmap");
  const times = await timed(page, () =>
    page.setInputFiles("#picker", path).then(() => settle(page)),
  );
  const failure = await page.textContent("#message");
  if (failure) throw new Error(failure);
  return times;
}

const cells = (times) =>
  times
    .map((time) => time?.toFixed(0) ?? "-")
    .join("/")
    .padStart(16);
const row = (name, columns) => console.log(`  ${name.padEnd(14)}${columns.map(cells).join("")}`);

const browser = await launch();
try {
  const page = await openTimedPage(browser);
  console.log(`\nFiles, in ms at ${SIZES.join(" / ")} (OBJ: 128 / 51,200 / 500,000 triangles)`);
  const heads = ["page", "its pause", "info", "render", "to PNG", "from PNG"];
  console.log(`${" ".repeat(16)}${heads.map((head) => head.padStart(16)).join("")}`);
  let worst = 0;
  for (const kind of [...PICTURES, ...TEXTURES, "obj"]) {
    const columns = heads.map(() => []);
    for (const size of SIZES.keys()) {
      const path = join(folder, `${size}-${kind}.${kind.split(".").at(-1)}`);
      const written = writeFile(kind, path, size);
      const { total, pause } = await openOnPage(page, path);
      worst = Math.max(worst, pause);
      const state = kind === "obj" ? "lesson=models" : "filter=mipmap";
      const drawn = run("render", state, "--file", path, "-o", output);
      const converted = kind === "obj" ? undefined : run("convert", path, output);
      for (const [i, time] of [
        total,
        pause,
        run("info", path),
        drawn,
        converted,
        written,
      ].entries())
        columns[i].push(time);
    }
    row(kind, columns);
  }
  const largest = join(folder, "largest.jpg");
  writePhoto(largest, "8000x6000");
  const { total, pause } = await openOnPage(page, largest);
  row("jpg, 8000x6000", [[total], [pause]]);
  worst = Math.max(worst, pause);
  console.log(`  The longest pause is ${worst.toFixed(0)} ms, against 50: ${verdict(worst <= 50)}`);

  const screens = ["64x48", "960x540", "3040x1710"];
  console.log(`\nCommands, in ms at ${screens.join(" / ")}. list takes ${run("list").toFixed(0)}`);
  for (const words of [
    ["render", "", "-o", output],
    ["probe", "", "32", "40"],
    ["measure", ""],
  ])
    row(words[0], [screens.map((size) => run(...words, "--size", size))]);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
