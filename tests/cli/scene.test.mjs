import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";

const folder = mkdtempSync(join(tmpdir(), "texelscope-"));
const out = join(folder, "out.png");
after(() => rmSync(folder, { recursive: true }));

const run = (...words) => spawnSync("build/texelscope", words, { encoding: "utf8" });

function json(...words) {
  const { status, stdout, stderr } = run(...words);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

function render(state, ...words) {
  assert.equal(run("render", state, "-o", out, "--size", "64x48", ...words).stderr, "");
  return PNG.sync.read(readFileSync(out));
}

const codes = (png, x, y) => [...png.data.subarray(4 * (y * png.width + x)).subarray(0, 3)];
const FROM_ABOVE = "surface=square&yaw=0&pitch=90&distance=2.747477";

test("a far board fades to sRGB 188 under MIPMAP", () => {
  for (const texture of ["chessboard", "checker"])
    for (const code of codes(
      render(`filter=mipmap&distance=400&pitch=60&texture=${texture}`),
      32,
      24,
    ))
      assert.ok(Math.abs(code - 188) <= 1, `${texture} gave ${code}`);
});

test("the user's picture is upright, and keeps its codes", () => {
  const picture = new PNG({ width: 2, height: 2 });
  picture.data.set([200, 0, 0, 255, 0, 100, 0, 255, 0, 0, 50, 255, 9, 9, 9, 255]);
  const path = join(folder, "a picture.png");
  writeFileSync(path, PNG.sync.write(picture));
  for (const state of [FROM_ABOVE, `${FROM_ABOVE}&texture=file`]) {
    const drawn = render(state, "--file", path);
    assert.deepEqual(
      [codes(drawn, 20, 10), codes(drawn, 44, 10), codes(drawn, 20, 40)],
      [
        [200, 0, 0],
        [0, 100, 0],
        [0, 0, 50],
      ],
    );
  }
});

test("a model brings the MTL and the picture that lie beside it", () => {
  const picture = Object.assign(new PNG({ width: 2, height: 1 }), {
    data: Buffer.from([255, 0, 0, 255, 0, 0, 255, 255]),
  });
  writeFileSync(join(folder, "Paint.png"), PNG.sync.write(picture));
  writeFileSync(join(folder, "m.mtl"), "newmtl a\nmap_Kd -o 0.5 paint.png\n");
  const corners = "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nvt .25 .5\nvn 0 0 1\n";
  writeFileSync(join(folder, "m.obj"), `mtllib m.mtl\n${corners}usemtl a\nf 1/1/1 2/1/1 3/1/1\n`);
  const { lookups } = json("probe", "lesson=models", "240", "270", "--file", join(folder, "m.obj"));
  assert.deepEqual(lookups[0].measured.map(Math.round), [0, 0, 1, 1]);
});

test("a model with no MTL wears the one picture that is given with it", () => {
  const picture = Object.assign(new PNG({ width: 1, height: 1 }), {
    data: Buffer.from([0, 255, 0, 255]),
  });
  const [skin, model, library] = ["skin.png", "bare.obj", "lone.mtl"].map((name) =>
    join(folder, name),
  );
  writeFileSync(skin, PNG.sync.write(picture));
  writeFileSync(model, "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n");
  for (const state of ["lesson=models", "lesson=models&shape=file"]) {
    const { lookups } = json("probe", state, "240", "270", "--file", model, "--file", skin);
    assert.deepEqual(lookups[0].measured.map(Math.round), [0, 1, 0, 1]);
  }
  writeFileSync(library, "newmtl a\n");
  const { status, stderr } = run("render", "lesson=models", "-o", out, "--file", library);
  assert.equal(status, 1);
  assert.match(stderr, /lone\.mtl: .*open its OBJ too/);
});

test("pixel size repeats whole pixels", () => {
  const drawn = render("pixel=4");
  for (let x = 0; x < 64; x++) assert.deepEqual(codes(drawn, x, 43), codes(drawn, x - (x % 4), 40));
});

test("probe counts from the top left, and follows the geometry", () => {
  // The square just fills the picture, so 512 texels span 64 pixels.
  const { lookups, pixel } = json(
    "probe",
    `${FROM_ABOVE}&filter=mipmap`,
    "15",
    "3",
    "--size",
    "64x64",
  );
  const [{ st, dx, dy, lod, taps, predicted, measured }] = lookups;
  const near = (actual, expected, tolerance) =>
    assert.ok(Math.abs(actual - expected) <= tolerance, `${actual}, not ${expected}`);
  near(st[0], 15.5 / 64, 1e-4);
  near(st[1], 1 - 3.5 / 64, 1e-4);
  near(dx[0], 1 / 64, 1e-5);
  near(dy[1], 1 / 64, 1e-5);
  near(lod, 3, 1e-3);
  const heaviest = taps.sort((a, b) => b.weight - a.weight)[0];
  assert.deepEqual([heaviest.level, heaviest.x, heaviest.y], [3, 15, 60]);
  near(predicted[0], measured[0], 2 / 255);
  near(pixel[0], measured[0], 2 / 255);
  assert.deepEqual(json("probe", "", "0", "0").lookups, []);
});

test("measure ranks MIPMAP above NEAREST, and PSNR follows from RMSE", () => {
  const [nearest, mipmap] = ["nearest", "mipmap"].map((filter) =>
    json("measure", `filter=${filter}&distance=6`, "--size", "96x64"),
  );
  assert.ok(mipmap.rmse < nearest.rmse / 2 && mipmap.flicker < nearest.flicker / 2);
  assert.ok(Math.abs(mipmap.psnr + 20 * Math.log10(mipmap.rmse)) < 1e-6);
});

test("a tint does not count as error", () => {
  const [plain, tinted] = ["off", "scale"].map((tint) =>
    json("measure", `filter=mipmap&tint=${tint}`, "--size", "48x32"),
  );
  assert.deepEqual(tinted, plain);
});

test("bad input exits with 1, says one line, and leaves the output alone", () => {
  writeFileSync(out, "kept");
  for (const [cause, ...words] of [
    [/min=cubic.*nearest, linear/, "render", "min=cubic", "-o", out],
    [/texture=file needs the picture/, "render", "texture=file", "-o", out],
    [/absent\.png.*No such file/, "render", "", "-o", out, "--file", "absent.png"],
    [/out\.png/, "render", "", "-o", out, "--file", out],
    [/limit/, "render", "", "-o", out, "--size", "99999x1"],
    [/outside/, "probe", "", "960", "0"],
  ]) {
    const { status, stderr } = run(...words);
    assert.equal(status, 1, stderr);
    assert.match(stderr, cause);
    assert.equal(stderr.trimEnd().split("\n").length, 1);
    assert.equal(readFileSync(out, "utf8"), "kept");
  }
});

test("bad usage exits with 2, and every command has --help", () => {
  for (const words of [
    [],
    ["paint"],
    ["render", ""],
    ["render", "", "-o", join(folder, "a.jpg")],
    ["list", "x"],
    ["probe", "", "a", "1"],
    ["measure", "", "--size", "big"],
    ["list", "--size", "1x1"],
  ])
    assert.equal(run(...words).status, 2, `${words}`);
  for (const command of ["list", "render", "probe", "measure", "info", "convert"])
    assert.match(run(command, "--help").stdout, new RegExp(`^Usage: texelscope ${command}`));
});
