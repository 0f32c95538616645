// Rewrites an OpenEXR panorama of @pmndrs/assets as a Radiance picture, after Ward, "Real Pixels" (1991).
import { writeFileSync } from "node:fs";

interface Panorama {
  width: number;
  height: number;
  /** RGBA, bottom row first. */
  data: Float32Array;
}

// three ships no types, so this names the little that is used.
interface ExrModule {
  EXRLoader: new () => { setDataType(type: number): { parse(file: ArrayBuffer): Panorama } };
}

async function load<Module>(name: string): Promise<Module> {
  return await import(name);
}

async function readPanorama(name: string): Promise<Panorama> {
  const { default: address } = await load<{ default: string }>(
    `@pmndrs/assets/hdri/${name}.exr.js`,
  );
  const { FloatType } = await load<{ FloatType: number }>("three");
  const { EXRLoader } = await load<ExrModule>("three/addons/loaders/EXRLoader.js");
  const file = Uint8Array.from(Buffer.from(address.slice(address.indexOf(",") + 1), "base64"));
  return new EXRLoader().setDataType(FloatType).parse(file.buffer);
}

// The package's resizing rings below zero beside each lamp, which would show as black specks.
// Such a texel takes the median of the sound ones around it.
function mendedColor({ width, height, data }: Panorama, x: number, y: number): Float32Array {
  const colorAt = (column: number, row: number) => {
    const start = 4 * (Math.min(Math.max(row, 0), height - 1) * width + ((column + width) % width));
    return data.subarray(start, start + 3);
  };
  const isSound = (color: Float32Array) => Math.min(...color) > 0;
  if (isSound(colorAt(x, y))) return colorAt(x, y);
  const around = Array.from({ length: 25 }, (_, i) =>
    colorAt(x + (i % 5) - 2, y + Math.floor(i / 5) - 2),
  )
    .filter(isSound)
    .sort((a, b) => Math.max(...a) - Math.max(...b));
  return around[around.length >> 1] ?? colorAt(x, y);
}

// Three mantissas that share the exponent of the largest.
function rgbe(color: Float32Array): number[] {
  const largest = Math.max(...color);
  if (largest < 1e-32) return [0, 0, 0, 0];
  const exponent = Math.floor(Math.log2(largest)) + 1;
  const mantissa = (value: number) =>
    Math.min(Math.round(Math.max(value, 0) * 2 ** (8 - exponent)), 255);
  return [...Array.from(color, mantissa), exponent + 128];
}

export async function writePanorama(name: string, path: string): Promise<void> {
  const panorama = await readPanorama(name);
  const { width, height } = panorama;
  const texels = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      texels.set(rgbe(mendedColor(panorama, x, height - 1 - y)), 4 * (y * width + x));
    }
  }
  const header = `#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${height} +X ${width}\n`;
  writeFileSync(path, Buffer.concat([Buffer.from(header), texels]));
}
