import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

test("every link between the docs leads to a file", () => {
  for (const page of [
    "README.md",
    ...readdirSync("docs")
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ])
    for (const [, target] of readFileSync(page, "utf8").matchAll(
      /\]\((?!https?:|#|\.\.\/dist)([^)#]+)/g,
    ))
      assert.ok(existsSync(join(dirname(page), target)), `${page} links to ${target}`);
});
