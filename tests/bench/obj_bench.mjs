// A generated OBJ from bytes to a drawable mesh: our reader in wasm against three's OBJLoader.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OBJLoader } from "three/examples/jsm/loaders/OBJLoader.js";
import { writeGlobe } from "./support/globe.mjs";

function timeOurs(path, runs) {
  const command = ["--no-liftoff", "build/bench/obj_timer.cjs", path, String(runs)];
  const results = Array.from({ length: 3 }, () =>
    JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" })),
  );
  const best = (key) => [key, Math.min(...results.map((result) => result[key]))];
  return Object.fromEntries(Object.keys(results[0]).map(best));
}

function timeThree(path, triangles) {
  const bytes = readFileSync(path);
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    const { geometry } = new OBJLoader().parse(new TextDecoder().decode(bytes)).children[0];
    if (geometry.attributes.position.count !== 3 * triangles) throw new Error("the meshes differ");
    return performance.now() - start;
  });
  return Math.min(...times);
}

const SIZES = [
  { side: 160, runs: 5 },
  { side: 500, runs: 3, compared: true },
  { side: 1500, runs: 1 },
];

const folder = mkdtempSync(join(tmpdir(), "texelscope-obj-"));
try {
  for (const { side, runs, compared } of SIZES) {
    const path = join(folder, `${side}.obj`);
    writeGlobe(path, side);
    const size = statSync(path).size;
    const { first, whole, parse, heap, triangles } = timeOurs(path, runs);
    const timed = (time) => `${time.toFixed(1)} ms (${(size / 1e3 / time).toFixed(0)} MB/s)`;
    console.log(
      `OBJ of ${(size / 1e6).toFixed(0)} MB, ${triangles} triangles: parse ${timed(parse)}, ` +
        `to mesh ${timed(whole)}, on a fresh heap ${timed(first)}, ` +
        `heap ${(heap / size).toFixed(1)}× the file`,
    );
    if (!compared) continue;
    const three = timeThree(path, triangles);
    const ratio = (time) => `${(three / time).toFixed(1)}×`;
    console.log(
      `  three's OBJLoader ${timed(three)}. Ours is ${ratio(whole)} as fast to a mesh (target 10; ` +
        `${ratio(first)} on a fresh heap) and ${ratio(parse)} parsing alone (target 20)`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
