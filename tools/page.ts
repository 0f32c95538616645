// Writes dist/. Every part is a classic script, the one thing that file:// lets a page load.
// Usage: page ASSET...
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync, transformSync } from "esbuild";
import type { Catalog, LessonText } from "../web/catalog.ts";
import { Core, type CoreFactory } from "../web/core.ts";
import { lessonText } from "./lib/lesson_text.ts";

const read = (path: string): string => readFileSync(path, "utf8");

// One character a byte, which compresses much better than base64.
function byteString(path: string): string {
  const escapes: Record<string, string> = { "\n": "\\n", "\r": "\\r", '"': '\\"', "\\": "\\\\" };
  return `"${readFileSync(path, "latin1").replace(/[\n\r"\\]/g, (byte) => escapes[byte] ?? "")}"`;
}

// The byte order mark overrules whatever encoding a server claims.
function writePart(name: string, expression: string): void {
  writeFileSync(`dist/${name}.js`, `\ufeff(self.texelscopeParts??={})["${name}"]=${expression};`);
}

function bundle(contents: string): { script: string; style: string } {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: "web" },
    bundle: true,
    minify: true,
    write: false,
    outdir: "dist",
    charset: "utf8",
    target: "es2024",
    globalName: "part",
  });
  const output = (ending: string): string =>
    outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
  return { script: `(()=>{${output(".js")};return part})()`, style: output(".css") };
}

function coreFactory(name: string): string {
  const glue = transformSync(read(`build/page/${name}.js`), { minify: true }).code;
  return `function(){var module,exports,define;${glue};return createCore}`;
}

function readCatalog(): Catalog {
  Object.assign(globalThis, { window: globalThis, self: globalThis });
  const factory: CoreFactory = new Function(`return (${coreFactory("full")})()`)();
  return JSON.parse(new Core(factory, readFileSync("build/page/full.wasm"), {}).text("catalog"));
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/assets", { recursive: true });
for (const path of process.argv.slice(2)) writePart(`assets/${basename(path)}`, byteString(path));

const worker = JSON.stringify(bundle('export * from "./worker"').script);
for (const name of ["opening", "full"]) {
  const rest = name === "full" ? `,worker:${worker}` : "";
  writePart(
    name,
    `{factory:${coreFactory(name)},wasm:${byteString(`build/page/${name}.wasm`)}${rest}}`,
  );
}

const catalog = readCatalog();
const texts: Record<string, LessonText> = Object.fromEntries(
  catalog.lessons.map(({ id }) => [id, lessonText(read(`web/lessons/${id}.md`))]),
);
writePart("catalog", JSON.stringify({ catalog, text: texts.filtering }));

const features = readdirSync("web/features")
  .filter((name) => name.endsWith(".ts"))
  .sort();
const extras = bundle(
  `${features.map((name, i) => `import { install as f${i} } from "./features/${name}";`).join("")}
   export const features = [${features.map((_, i) => `f${i}`)}];`,
);
writePart(
  "extras",
  JSON.stringify({ texts, style: extras.style }).replace(/}$/, () => `,...${extras.script}}`),
);

const page = bundle('import "./styles/page.css"; export * from "./main"');
writeFileSync("dist/page.js", `\ufeff${page.script}`);
writeFileSync(
  "dist/index.html",
  read("web/index.html").replace("</head>", () => `<style>${page.style}</style></head>`),
);
writeFileSync(
  "dist/NOTICES.txt",
  ["LICENSE", "web/NOTICES.txt", "assets/CREDITS.md"].map(read).join("\n\n"),
);
