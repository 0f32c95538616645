// The built-in model's texture: each texel is painted by where it lands on the model.
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { mix, type Patch, quadsOf, type Vec2, type Vec3 } from "../lib/patch.ts";
import { penguin } from "../lib/penguin.ts";

const SIZE = 1024;
const PADDING = 6; // Texels round each island, so that filtering does not reach the background.
const BACKGROUND: Vec3 = [200, 208, 218];

const picture = new PNG({ width: SIZE, height: SIZE });
const texels: (Vec3 | undefined)[] = new Array(SIZE * SIZE).fill(undefined);

const turn = (a: Vec2, b: Vec2, c: Vec2) =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

function paintTriangle(patch: Patch, first: Vec2, second: Vec2, third: Vec2) {
  const cornerAt = ([u, v]: Vec2) => {
    const [s, t] = patch.st(u, v);
    const texel: Vec2 = [s * SIZE - 0.5, (1 - t) * SIZE - 0.5];
    return { texel, position: patch.position(u, v), uv: [u, v, 0] as Vec3 };
  };
  const [a, b, c] = [cornerAt(first), cornerAt(second), cornerAt(third)];
  const whole = turn(a.texel, b.texel, c.texel);
  if (Math.abs(whole) < 1e-6) return;
  const [xs, ys] = [[a, b, c].map(({ texel }) => texel[0]), [a, b, c].map(({ texel }) => texel[1])];
  for (let y = Math.ceil(Math.min(...ys)); y <= Math.max(...ys); y++) {
    for (let x = Math.ceil(Math.min(...xs)); x <= Math.max(...xs); x++) {
      const ofB = turn(a.texel, [x, y], c.texel) / whole;
      const ofC = turn(a.texel, b.texel, [x, y]) / whole;
      if (ofB < -1e-9 || ofC < -1e-9 || ofB + ofC > 1 + 1e-9) continue;
      const blend = (key: "position" | "uv") =>
        mix(mix(a[key], b[key], ofB / Math.max(1 - ofC, 1e-9)), c[key], ofC);
      const [u, v] = blend("uv");
      texels[y * SIZE + x] = patch.paint(blend("position"), u, v);
    }
  }
}

for (const patch of penguin) {
  for (const [a, b, c, d] of quadsOf(patch)) {
    paintTriangle(patch, a, b, c);
    paintTriangle(patch, a, c, d);
  }
}

for (let ring = 0; ring < PADDING; ring++) {
  const before = texels.slice();
  for (let at = SIZE; at < texels.length - SIZE; at++)
    texels[at] ??= before[at - 1] ?? before[at + 1] ?? before[at - SIZE] ?? before[at + SIZE];
}

texels.forEach((color = BACKGROUND, at) => {
  for (let channel = 0; channel < 4; channel++)
    picture.data[4 * at + channel] = Math.round(color[channel] ?? 255);
});
writeFileSync(
  process.argv[2] ?? "",
  PNG.sync.write(picture, { colorType: 2, deflateStrategy: 0, filterType: 0 }),
);
