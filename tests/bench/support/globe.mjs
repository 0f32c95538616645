import { appendFileSync } from "node:fs";

// A bumpy globe as Blender writes one: six decimals, and v/vt/vn triangles.
export function writeGlobe(path, side) {
  const forEachRow = (count, line) => {
    for (let row = 0; row < count; row++)
      appendFileSync(
        path,
        Array.from({ length: count }, (_, column) => line(column, row)).join(""),
      );
  };
  const direction = (column, row) => {
    const [around, down] = [(2 * Math.PI * column) / side, (Math.PI * (row + 0.5)) / (side + 1)];
    return [Math.sin(down) * Math.cos(around), Math.cos(down), Math.sin(down) * Math.sin(around)];
  };
  const line = (keyword, numbers, places) =>
    `${keyword} ${numbers.map((number) => number.toFixed(places)).join(" ")}\n`;
  forEachRow(side + 1, (column, row) => {
    const radius = 9 + 2 * Math.sin(column * 0.37) * Math.sin(row * 0.23);
    const position = direction(column, row).map((part) => part * radius);
    return line("v", position, 6);
  });
  forEachRow(side + 1, (column, row) => line("vt", [column / side, row / side], 6));
  forEachRow(side + 1, (column, row) => line("vn", direction(column, row), 4));
  forEachRow(side, (column, row) => {
    const first = row * (side + 1) + column + 1;
    const [a, b, c, d] = [0, 1, side + 2, side + 1].map((step) =>
      Array(3)
        .fill(first + step)
        .join("/"),
    );
    return `f ${a} ${b} ${c}\nf ${a} ${c} ${d}\n`;
  });
}
