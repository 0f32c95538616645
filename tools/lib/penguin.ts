// The built-in model: a toy penguin in a hat and scarf, with y up and facing +z.
import { mix, type Patch, type Vec2, type Vec3 } from "./patch.ts";

const { abs, atan2, cos, hypot, max, min, PI, sin } = Math;

const NAVY: Vec3 = [48, 66, 104];
const INK: Vec3 = [22, 24, 36];
const CREAM: Vec3 = [252, 247, 236];
const ORANGE: Vec3 = [250, 160, 44];
const RUST: Vec3 = [196, 102, 24];
const RED: Vec3 = [218, 62, 60];
const PINK: Vec3 = [250, 176, 168];
const TEAL: Vec3 = [34, 160, 160];
const GOLD: Vec3 = [255, 208, 84];

// Each coat is a colour and a signed distance, negative where it covers.
function layered(base: Vec3, ...coats: [Vec3, number][]): Vec3 {
  const cover = (distance: number) => min(max(0.5 - distance / 0.007, 0), 1);
  return coats.reduce((under, [color, distance]) => mix(under, color, cover(distance)), base);
}

const oval = (x: number, y: number, width: number, height = width) =>
  (hypot(x / width, y / height) - 1) * min(width, height);
// The distance from the nearest whole number.
const fromWhole = (value: number) => abs(value - Math.round(value));

const onSphere = (around: number, v: number): Vec3 => [
  sin(PI * v) * sin(around),
  -cos(PI * v),
  sin(PI * v) * cos(around),
];

// Scales, tips about x, leans about z and then moves.
function placed(point: Vec3, pose: { size: Vec3; at: Vec3; tip?: number; lean?: number }): Vec3 {
  const { size, at, tip = 0, lean = 0 } = pose;
  const [x, y, z] = [point[0] * size[0], point[1] * size[1], point[2] * size[2]];
  const [up, forward] = [y * cos(tip) - z * sin(tip), y * sin(tip) + z * cos(tip)];
  return [
    at[0] + x * cos(lean) - up * sin(lean),
    at[1] + x * sin(lean) + up * cos(lean),
    at[2] + forward,
  ];
}

// Island shapes. A leaf comes to a point at v = 0 and 1, and a disc has its middle at v = 1.
const leaf =
  ([s, t]: Vec2, width: number, height: number) =>
  (u: number, v: number): Vec2 => [
    s + (u - 0.5) * width * max(sin(PI * v), 0) ** 0.7,
    t + (v - 0.5) * height,
  ];
const disc =
  ([s, t]: Vec2, radius: number) =>
  (u: number, v: number): Vec2 => [
    s + radius * (1 - v) * sin(2 * PI * u),
    t - radius * (1 - v) * cos(2 * PI * u),
  ];
const strip =
  ([s, t]: Vec2, width: number, height: number) =>
  (u: number, v: number): Vec2 => [s + (u - 0.5) * width, t + (v - 0.5) * height];

function body(around: number, v: number): Vec3 {
  const y = -cos(PI * v);
  const radius = (v > 0 && v < 1 ? sin(PI * v) ** 0.72 : 0) * (0.74 - 0.1 * y);
  return [radius * sin(around), y, 0.94 * radius * cos(around)];
}

function paintFront([x, y]: Vec3): Vec3 {
  const eye = abs(x) - 0.235;
  const fish = min(
    oval(x + 0.03, y + 0.47, 0.17, 0.095),
    max(abs(y + 0.47) - (x - 0.09) * 0.7, x - 0.23),
  );
  return layered(
    NAVY,
    [CREAM, min(oval(eye, y - 0.34, 0.27, 0.28), oval(x, y - 0.15, 0.45, 0.24))],
    [CREAM, oval(x, y + 0.38, 0.56, 0.52)],
    [PINK, oval(abs(x) - 0.365, y - 0.235, 0.085, 0.055)],
    [INK, oval(eye + 0.015, y - 0.395, 0.075, 0.092)],
    [CREAM, oval(x - Math.sign(x) * 0.22 + 0.024, y - 0.43, 0.026)],
    [CREAM, oval(x - Math.sign(x) * 0.22 - 0.026, y - 0.36, 0.012)],
    [TEAL, fish],
    [CREAM, oval(x + 0.12, y + 0.45, 0.02)],
    [CREAM, max(abs(oval(x + 0.17, y + 0.47, 0.12)) - 0.006, -x - 0.1, abs(y + 0.47) - 0.06)],
  );
}

function paintBack([x, y]: Vec3): Vec3 {
  const row = Math.round(y / 0.16);
  const [across, up] = [fromWhole(x / 0.22 + row / 2) * 0.22, y - row * 0.16];
  const feather = max(abs(hypot(across, up - 0.03) - 0.065) - 0.011, up - 0.01);
  return layered(NAVY, [mix(NAVY, CREAM, 0.3), max(feather, abs(x) - 0.52, abs(y + 0.1) - 0.64)]);
}

const HAT = { size: [1, 1, 1], at: [0.015, 0.66, -0.04], tip: -0.14, lean: -0.1 } as const;
// Radius and height, from under the brim to the crown.
const HAT_PROFILE: Vec2[] = [
  [0.49, -0.02],
  [0.61, -0.02],
  [0.625, 0.06],
  [0.585, 0.16],
  [0.53, 0.19],
  [0.47, 0.31],
  [0.36, 0.43],
  [0.2, 0.51],
  [0, 0.54],
];

function hat(u: number, v: number): Vec3 {
  const [radius, y] = HAT_PROFILE[Math.round(v * (HAT_PROFILE.length - 1))] ?? [0, 0];
  return placed([radius * sin(2 * PI * u), y, 0.95 * radius * cos(2 * PI * u)], HAT);
}

function paintHat(_: Vec3, u: number, v: number): Vec3 {
  const zigzag = 0.63 + 0.16 * fromWhole(u * 12);
  const brim = layered(GOLD, [ORANGE, (fromWhole(u * 48) - 0.14) * 0.1]);
  return layered(TEAL, [CREAM, (abs(v - zigzag) - 0.03) * 0.6], [brim, (v - 0.47) * 0.6]);
}

function scarf(u: number, v: number): Vec3 {
  const [around, tube] = [2 * PI * (u - 0.5), 2 * PI * (v - 0.5)];
  const radius = 0.73 + 0.085 * cos(tube);
  const y = 0.02 - 0.05 * cos(around) + 0.11 * sin(tube);
  return [radius * sin(around), y, 0.94 * radius * cos(around)];
}

function scarfEnd(u: number, v: number): Vec3 {
  const around = 2 * PI * (u - 0.5);
  const girth = v > 0 && v < 1 ? 1 : 0;
  const y = -0.55 + 0.55 * min(max((v - 0.125) / 0.75, 0), 1) + 0.06 * (v - 0.5);
  const [across, out] = [girth * (0.12 - 0.03 * v) * sin(around), girth * 0.035 * cos(around)];
  const [angle, radius] = [0.62 - 0.22 * y + across / 0.8, 0.8 + out - 0.04 * (y + 0.1) ** 2];
  return [radius * sin(angle), y, 0.94 * radius * cos(angle)];
}

const stripes = (along: number) => layered(RED, [CREAM, (fromWhole(along) - 0.17) * 0.25]);

function flipper(around: number, v: number): Vec3 {
  const pose = { size: [0.075, 0.4, 0.19], at: [0.84, -0.33, 0], lean: 0.55 } as const;
  return placed(onSphere(around, v), pose);
}

// Half an ellipsoid, from its rim at v = 0 to its pole at v = 1.
const dome = (u: number, v: number) => onSphere(2 * PI * u, 0.5 + v / 2);

function foot(u: number, v: number, sole: boolean): Vec3 {
  const [x, y, z] = dome(sole ? -u : u, v);
  const size = [0.2 + 0.04 * z, sole ? -0.03 : 0.11, 0.32] as const;
  return placed([x, y, z], { size, at: [0.3 + 0.07 * z, -0.98, 0.33] });
}

function paintFoot([x, , z]: Vec3): Vec3 {
  const toe = abs(abs(atan2(x - 0.26, z - 0.1) - 0.22) - 0.17) * 0.45;
  return layered(ORANGE, [RUST, max(toe - 0.008, 0.5 - z)]);
}

function cone(u: number, v: number): Vec3 {
  const radius = 1 - v ** 1.7;
  return [radius * sin(2 * PI * u), v, radius * cos(2 * PI * u)];
}

export const penguin: Patch[] = [
  {
    name: "front",
    columns: 12,
    rows: 20,
    position: (u, v) => body(PI * (u - 0.5), v),
    st: leaf([0.28, 0.665], 0.51, 0.63),
    paint: paintFront,
  },
  {
    name: "back",
    columns: 12,
    rows: 20,
    position: (u, v) => body(PI * (u + 0.5), v),
    st: leaf([0.7, 0.785], 0.3, 0.39),
    paint: paintBack,
  },
  {
    name: "hat",
    columns: 24,
    rows: 8,
    position: hat,
    st: disc([0.815, 0.41], 0.165),
    paint: paintHat,
  },
  {
    name: "bobble",
    columns: 12,
    rows: 6,
    position: (u, v) => {
      const ball = placed(onSphere(2 * PI * (u - 0.5), v), {
        size: [0.15, 0.15, 0.15],
        at: [0, 0.64, 0],
      });
      return placed(ball, HAT);
    },
    st: leaf([0.66, 0.19], 0.12, 0.08),
    paint: (_, u) => layered(GOLD, [ORANGE, (fromWhole(u * 12) - 0.12) * 0.1]),
  },
  {
    name: "scarf",
    columns: 24,
    rows: 8,
    position: scarf,
    st: strip([0.5, 0.075], 0.94, 0.1),
    paint: (_, u) => stripes(u * 16),
  },
  {
    name: "scarf_end",
    columns: 8,
    rows: 8,
    position: scarfEnd,
    st: (u, v) => strip([0.925, 0.79], v > 0 && v < 1 ? 0.1 : 0, 0.24)(u, v),
    paint: ([, y]) => stripes(y * 4.5 + 0.9),
  },
  {
    name: "beak",
    columns: 12,
    rows: 4,
    position: (u, v) =>
      placed(cone(u, v), { size: [0.15, 0.27, 0.09], at: [0, 0.25, 0.6], tip: 1.65 }),
    st: disc([0.585, 0.48], 0.05),
    paint: ([, y, z]) => layered(ORANGE, [RUST, abs(y - 0.235 + 0.05 * (z - 0.6)) - 0.006]),
  },
  {
    name: "tail",
    columns: 12,
    rows: 3,
    position: (u, v) =>
      placed(cone(u, v), { size: [0.26, 0.42, 0.14], at: [0, -0.68, -0.5], tip: -1.9 }),
    st: disc([0.575, 0.35], 0.05),
    paint: (_, _u, v) => layered(NAVY, [CREAM, (0.75 - v) * 0.4]),
  },
  {
    name: "flipper_outside",
    columns: 6,
    rows: 10,
    position: (u, v) => flipper(PI * u, v),
    st: leaf([0.075, 0.26], 0.1, 0.22),
    paint: (_, _u, v) => layered(NAVY, [CREAM, (abs(v - 0.27) - 0.018) * 0.9]),
    mirrored: true,
  },
  {
    name: "flipper_inside",
    columns: 6,
    rows: 10,
    position: (u, v) => flipper(PI * (u + 1), v),
    st: leaf([0.19, 0.25], 0.09, 0.2),
    paint: (_, u, v) => layered(NAVY, [CREAM, oval(u - 0.5, v - 0.5, 0.33, 0.4)]),
    mirrored: true,
  },
  {
    name: "foot",
    columns: 16,
    rows: 4,
    position: (u, v) => foot(u, v, false),
    st: disc([0.35, 0.235], 0.08),
    paint: paintFoot,
    mirrored: true,
  },
  {
    name: "sole",
    columns: 16,
    rows: 2,
    position: (u, v) => foot(u, v, true),
    st: disc([0.51, 0.21], 0.055),
    paint: () => RUST,
    mirrored: true,
  },
];
