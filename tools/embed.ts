// Prints a C table of files for core/embedded.h. Usage: embed TABLE ROOT FILE...
import { readFileSync } from "node:fs";
import { relative } from "node:path";

const [table, root = ".", ...paths] = process.argv.slice(2);

const literal = (bytes: Buffer): string =>
  bytes
    .toString("latin1")
    .replace(/[^ !#->@-[\]-~]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`);

console.log(`#include "core/embedded.h"\nconst Embedded ${table}[] = {`);
for (const path of paths) {
  const bytes = readFileSync(path);
  console.log(`{"${relative(root, path)}", "${literal(bytes)}", ${bytes.length}},`);
}
console.log("{0}};");
