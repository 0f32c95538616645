// A shopping arcade, with lamps and skylights.
import { writePanorama } from "../lib/panorama.ts";

await writePanorama("esplanade", process.argv[2] ?? "");
