// A square in Venice, with a low sun.
import { writePanorama } from "../lib/panorama.ts";

await writePanorama("sunset", process.argv[2] ?? "");
