// The CPU sampler against two rasterisers, on textures of random texels.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { closePage, launch, openPage, settle } from "./browser.mjs";

const SIZES = [
  [37, 23],
  [64, 64],
  [255, 129],
  [5, 300],
];
const PIXELS_A_STATE = 54;

function randomPicture([width, height]) {
  const png = new PNG({ width, height });
  let seed = width;
  for (let i = 0; i < png.data.length; i++) {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    png.data[i] = i % 4 === 3 ? 255 : seed >>> 24;
  }
  return { name: `${width}.png`, mimeType: "image/png", buffer: PNG.sync.write(png) };
}

// Every min, mag, wrap and colour space, each twice, with the sizes and views taking turns.
function states(params) {
  const choices = (key) => params.find((param) => param.key === key).choices;
  const wraps = choices("wrap_s");
  const all = [];
  for (const min of choices("min"))
    for (const mag of choices("mag"))
      for (const [w, wrap] of wraps.entries())
        for (const space of ["srgb", "linear", "srgb", "linear"]) {
          const n = all.length;
          const [width] = SIZES[(n + (n >> 2) + (n >> 4)) % 4];
          const view = `yaw=${(n * 37) % 360}&pitch=${28 + ((n * 11) % 50)}&distance=${[0.7, 2.5, 6][n % 3]}`;
          all.push(
            `texture.file=${width}.png&min=${min}&mag=${mag}&wrap_s=${wrap}&wrap_t=${wraps[(w + (n & 2)) % 4]}&space=${space}&${view}&pixel=8`,
          );
        }
  return all;
}

async function probeAll([all, count, perQuad]) {
  const formulaOf = ({ dx, dy, size }) =>
    Math.log2(Math.max(...[dx, dy].map(([s, t]) => Math.hypot(s * size[0], t * size[1]))));
  const canvas = document.querySelector("canvas");
  const result = {
    pixels: 0,
    magnified: 0,
    onEdge: 0,
    byQuad: 0,
    lodAtPixel: 0,
    color: [0],
    lod: [0],
  };
  for (const [n, state] of all.entries()) {
    await texelscope.load(state).then(texelscope.settled);
    for (let i = 0; i < count; i++) {
      const [x, y] = [(n * 7 + i * 37) % canvas.width, (n * 3 + i * 23) % canvas.height];
      const [lookup] = texelscope.probe(x, y).lookups;
      const gap =
        255 * Math.max(...lookup.predicted.map((value, c) => Math.abs(value - lookup.measured[c])));
      const formula = formulaOf(lookup);
      const measured = lookup.gpu_lod ?? lookup.lod;
      let lodGap = Math.abs(measured - formula);
      result.lodAtPixel = Math.max(result.lodAtPixel, lodGap);
      // llvmpipe takes one LOD for a quad, at its lower left pixel, while dFdx differs by pixel.
      if (perQuad && lodGap > 0.07) {
        const [corner] = texelscope.probe(x & ~1, y + ((canvas.height - 1 - y) & 1)).lookups;
        lodGap = Math.abs(measured - formulaOf(corner));
        result.byQuad++;
      }
      if (gap > result.color[0]) result.color = [gap, state, x, y];
      if (lodGap > result.lod[0]) result.lod = [lodGap, state, x, y];
      result.pixels++;
      result.magnified += formula <= 0;
      result.onEdge += lookup.on_edge;
    }
  }
  return result;
}

for (const rasteriser of ["SwiftShader", "llvmpipe"]) {
  test(`${rasteriser} is within 2/255 of the prediction, and 0.07 of the formula's LOD`, async (context) => {
    const browser = await launch(rasteriser);
    context.after(() => browser.close());
    const page = await openPage(browser);
    await page.setInputFiles("#picker", SIZES.map(randomPicture));
    await settle(page);
    const { params } = await page.evaluate(() =>
      texelscope.catalog().lessons.find(({ id }) => id === "filtering"),
    );
    const result = await page.evaluate(probeAll, [
      states(params),
      PIXELS_A_STATE,
      rasteriser === "llvmpipe",
    ]);
    context.diagnostic(JSON.stringify(result));
    assert.ok(result.pixels >= 10_000 && result.magnified > 1000 && result.magnified < 9000);
    assert.ok(result.color[0] <= 2, `${result.color}`);
    assert.ok(result.lod[0] <= 0.07, `${result.lod}`);
    assert.ok(result.onEdge < result.pixels / 100);
    await closePage(page);
  });
}
