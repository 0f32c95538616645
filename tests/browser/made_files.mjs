// Small files of our own, in the form that Playwright's setInputFiles takes.
import { PNG } from "pngjs";

export const file = (name, contents) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(contents),
});

export function solidPicture(name, color, width = 4, height = 4) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.of(...color, 255));
  return file(name, PNG.sync.write(png));
}

export const SQUARE_OBJ =
  "mtllib square.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0.5 0.5\nusemtl paint\nf 1/1 2/1 3/1 4/1\n";
export const SQUARE_MTL = "newmtl paint\nmap_Kd textures\\Paint Job.PNG\n";
