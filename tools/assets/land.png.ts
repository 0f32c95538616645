// Natural Earth's land, as a latitude-longitude mask: white is land, and 180° W is on the left.
import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { feature } from "topojson-client";

const [WIDTH, HEIGHT, ROWS_A_TEXEL] = [2048, 1024, 4];
const topology = JSON.parse(readFileSync("node_modules/world-atlas/land-50m.json", "utf8"));
const land = feature(
  topology,
  topology.objects.land,
) as unknown as GeoJSON.FeatureCollection<GeoJSON.MultiPolygon>;
const rings = land.features.flatMap((part) => part.geometry.coordinates.flat());
const coverage = new Float32Array(WIDTH * HEIGHT);

// A ring that crosses 180° carries on past it, and one that circles the pole is closed there.
function unwrapped(ring: GeoJSON.Position[]): [number, number][] {
  let previous = ring[0]?.[0] ?? 0;
  const points = ring.map(([longitude = 0, latitude = 0]): [number, number] => {
    previous = longitude + 360 * Math.round((previous - longitude) / 360);
    return [((previous + 180) / 360) * WIDTH, ((90 - latitude) / 180) * HEIGHT];
  });
  const [first = 0, last = 0] = [points[0]?.[0], points.at(-1)?.[0]];
  return Math.abs(last - first) < WIDTH / 2 ? points : [...points, [last, HEIGHT], [first, HEIGHT]];
}

// Where the coast crosses each scan line. Holes need no special care under the even-odd rule.
const crossings = Array.from({ length: HEIGHT * ROWS_A_TEXEL }, (): number[] => []);
for (const ring of rings.map(unwrapped)) {
  ring.forEach(([x0, y0], index) => {
    const [x1, y1] = ring[(index + 1) % ring.length] ?? [x0, y0];
    const [top = 0, bottom = 0] = [y0, y1]
      .map((y) => Math.ceil(y * ROWS_A_TEXEL - 0.5))
      .sort((a, b) => a - b);
    for (let line = top; line < bottom; line++) {
      const x = x0 + ((x1 - x0) * ((line + 0.5) / ROWS_A_TEXEL - y0)) / (y1 - y0);
      // Bringing a crossing round by one turn leaves one more at the left edge.
      const turns = Math.floor(x / WIDTH);
      crossings[line]?.push(x - turns * WIDTH, ...(turns % 2 ? [0] : []));
    }
  });
}

crossings.forEach((line, index) => {
  line.sort((a, b) => a - b);
  const row = coverage.subarray(Math.floor(index / ROWS_A_TEXEL) * WIDTH);
  for (let i = 0; i < line.length; i += 2) {
    const [from = 0, to = WIDTH] = [line[i], line[i + 1]];
    for (let x = Math.floor(from); x < to; x++)
      row[x] = (row[x] ?? 0) + (Math.min(to, x + 1) - Math.max(from, x)) / ROWS_A_TEXEL;
  }
});

const png = new PNG({ width: WIDTH, height: HEIGHT });
png.data = Buffer.from(Uint8Array.from(coverage, (share) => 17 * Math.round(15 * share)));
const options = {
  colorType: 0,
  inputColorType: 0,
  inputHasAlpha: false,
  filterType: 0,
  deflateStrategy: 0,
} as const;
writeFileSync(process.argv[2] ?? "", PNG.sync.write(png, options));
