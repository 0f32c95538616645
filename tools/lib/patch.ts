// A piece of a model that is one island in its texture.
export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];

// u and v run from 0 to 1. The outside is where dP/du × dP/dv points.
export interface Patch {
  name: string;
  columns: number;
  rows: number;
  position(u: number, v: number): Vec3;
  st(u: number, v: number): Vec2;
  // sRGB, from 0 to 255.
  paint(position: Vec3, u: number, v: number): Vec3;
  // A copy across x = 0 shares the island.
  mirrored?: boolean;
}

export function mix(a: Vec3, b: Vec3, share: number): Vec3 {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share];
}

// The (u, v) of each quad's corners, counter-clockwise.
export function quadsOf({ columns, rows }: Patch): [Vec2, Vec2, Vec2, Vec2][] {
  return Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const [left, right] = [column / columns, (column + 1) / columns];
    const [bottom, top] = [row / rows, (row + 1) / rows];
    return [
      [left, bottom],
      [right, bottom],
      [right, top],
      [left, top],
    ];
  });
}
