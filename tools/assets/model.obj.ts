// The built-in model, written as an exporter would: each value once, and faces that index them.
import { writeFileSync } from "node:fs";
import { quadsOf, type Vec2, type Vec3 } from "../lib/patch.ts";
import { penguin } from "../lib/penguin.ts";

function numberer(keyword: string, places: number) {
  const indices = new Map<string, number>();
  const indexOf = (value: Vec2 | Vec3) => {
    const line = `${keyword} ${value.map((number) => Number(number.toFixed(places))).join(" ")}`;
    if (!indices.has(line)) indices.set(line, indices.size + 1);
    return indices.get(line) ?? 0;
  };
  return { indices, indexOf };
}

const [positions, sts, normals] = [numberer("v", 3), numberer("vt", 4), numberer("vn", 2)];

// The body goes last, so that its corners' three indices plainly differ.
const groups = [...penguin].reverse().map((patch) => ({
  name: patch.name,
  faces: (patch.mirrored ? [1, -1] : [1]).flatMap((side) =>
    quadsOf(patch).map((quad) => {
      const corners = (side < 0 ? [...quad].reverse() : quad).map(([u, v]) => {
        const [x, y, z] = patch.position(u, v);
        const point: Vec3 = [side * x, y, z];
        return { point, position: positions.indexOf(point), st: sts.indexOf(patch.st(u, v)) };
      });
      // A quad at a pole is a triangle.
      return corners.filter(({ position }, index) => position !== corners.at(index - 1)?.position);
    }),
  ),
}));

// Newell's sums, gathered at each position, give normals that are smooth across seams.
const sums = new Map<number, Vec3>();
for (const face of groups.flatMap(({ faces }) => faces)) {
  for (const { position } of face) {
    const sum = face.reduce<Vec3>(([x, y, z], { point: b }, index) => {
      const a = face.at(index - 1)?.point ?? b;
      return [
        x + a[1] * b[2] - a[2] * b[1],
        y + a[2] * b[0] - a[0] * b[2],
        z + a[0] * b[1] - a[1] * b[0],
      ];
    }, sums.get(position) ?? [0, 0, 0]);
    sums.set(position, sum);
  }
}

function normalAt(position: number): number {
  const [x, y, z] = sums.get(position) ?? [0, 1, 0];
  const length = Math.hypot(x, y, z);
  return normals.indexOf([x / length, y / length, z / length]);
}

const statements = groups.flatMap(({ name, faces }) => [
  `g ${name}`,
  ...faces.map(
    (face) =>
      `f ${face.map(({ position, st }) => `${position}/${st}/${normalAt(position)}`).join(" ")}`,
  ),
]);
const values = [positions, sts, normals].flatMap(({ indices }) => [...indices.keys()]);
const lines = ["mtllib model.mtl", ...values, "usemtl penguin", ...statements, ""];
writeFileSync(process.argv[2] ?? "", lines.join("\n"));
