// Start-up and orbiting, beside a bare WebGL2 page and three.js.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { launch } from "../browser/browser.mjs";
import { instrument, median, verdict } from "./support/instruments.mjs";

const [STARTS, FRAMES] = [9, 240];
const BARE = `const gl = document.querySelector("canvas").getContext("webgl2", { antialias: false });
const program = gl.createProgram();
["void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }",
 "out highp vec4 color; void main() { color = vec4(1); }"].forEach((source, i) => {
  const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
  gl.shaderSource(shader, "#version 300 es\\n" + source);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
});
gl.linkProgram(program);
gl.useProgram(program);
gl.drawArrays(gl.TRIANGLES, 0, 3);`;

// Isolation gives performance.now() its fine resolution.
const server = createServer((request, response) => {
  const type = request.url.endsWith(".js") ? "text/javascript" : "text/html";
  response.writeHead(200, {
    "content-type": type,
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  });
  response.end(request.url.includes("favicon") ? "" : readFileSync(`.${request.url}`));
}).listen(0, "127.0.0.1");

const PAGES = {
  ours: "dist/index.html#filter=mipmap&texture=chessboard",
  three: "build/bench/three.html",
  bare: "build/bench/bare.html",
};

async function visit(name, use) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(instrument);
  // Let the new browser finish starting, so that its work is not counted as the page's.
  await page.waitForTimeout(400);
  await page.goto(`http://127.0.0.1:${server.address().port}/${PAGES[name]}`);
  await page.waitForFunction(() => meter.firstFrame);
  const result = await use(page);
  await browser.close();
  return result;
}

function writePeers([width, height]) {
  mkdirSync("build/bench", { recursive: true });
  buildSync({
    entryPoints: ["tests/bench/support/three_page.mjs"],
    bundle: true,
    minify: true,
    outfile: "build/bench/three.js",
  });
  writeFileSync("build/bench/bare.js", BARE);
  for (const name of ["three", "bare"])
    writeFileSync(
      PAGES[name],
      `<!doctype html><canvas width="${width}" height="${height}"></canvas><script src="${name}.js"></script>`,
    );
}

async function orbit(page) {
  await page.waitForTimeout(1500);
  await page.mouse.move(500, 300);
  await page.mouse.down();
  for (let i = 0; i < FRAMES; i++) {
    await page.mouse.move(510 + (i % 200), 300);
    await page.evaluate(() => meter.nextFrame());
  }
  const { script, whole } = await page.evaluate(() => ({
    script: meter.script,
    whole: meter.whole,
  }));
  return { script: median(script.slice(FRAMES / 2)), whole: median(whole.slice(FRAMES / 2)) };
}

function probeTime() {
  const times = Array.from({ length: 60 }, (_, i) => {
    const start = performance.now();
    texelscope.probe(100 + 7 * i, 300);
    return performance.now() - start;
  });
  return times;
}

const zipped = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(path), { level: 9 }).length, 0) / 1000;

const ours = await visit("ours", async (page) => ({
  ...(await page.evaluate(() => ({
    scripts: meter.scripts,
    size: [canvas.width, canvas.height],
    lessons: texelscope.catalog().lessons.length,
  }))),
  ...(await orbit(page)),
  probes: await page.evaluate(probeTime),
}));
writePeers(ours.size);
const three = await visit("three", orbit);
const starts = { ours: [], three: [], bare: [] };
for (let i = 0; i < STARTS; i++)
  for (const name in starts)
    starts[name].push(await visit(name, (page) => page.evaluate(() => meter.firstFrame)));
server.close();

const above = (name) => median(starts[name]) - median(starts.bare);
const bytes = zipped(["index.html", ...ours.scripts].map((name) => `dist/${name}`));
console.log(
  `\nThe page, ${ours.size.join("×")} on llvmpipe, with ${ours.lessons} lessons. A bare page starts in ${median(starts.bare).toFixed(0)} ms.`,
);
for (const [what, own, peer, target] of [
  ["KB gzip before the first frame", bytes, zipped([PAGES.three, "build/bench/three.js"]), 1],
  ["ms to the first frame, above bare", above("ours"), above("three"), 0.5],
  ["ms of script a frame, orbiting", ours.script, three.script, 0.5],
  ["ms a whole frame", ours.whole, three.whole, 1],
])
  console.log(
    `  ${what.padEnd(36)}${own.toPrecision(3).padStart(8)}   three.js ${peer.toPrecision(3).padStart(7)}   ${(own / peer).toFixed(2)}× against ${target}×: ${verdict(own <= target * peer)}`,
  );
const probe = median(ours.probes);
console.log(
  `  A probe takes ${probe.toFixed(1)} ms (${ours.probes[0].toFixed(0)} the first time) against a frame's ${ours.whole.toFixed(1)}: ${verdict(probe < ours.whole)}`,
);
