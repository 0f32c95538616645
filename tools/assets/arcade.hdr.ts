// A shopping arcade, with lamps and skylights.
import { writePanorama } from "../lib/panorama";

await writePanorama("esplanade", process.argv[2] ?? "");
