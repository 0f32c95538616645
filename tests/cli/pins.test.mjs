// Links live in slides for years, so every key, choice and default is pinned in tests/pins.
// PIN=id writes the pins of a lesson that has grown. It never drops or alters a line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const { lessons } = JSON.parse(execFileSync("build/texelscope", ["list"], { encoding: "utf8" }));

const read = (id) =>
  existsSync(`tests/pins/${id}`) ? readFileSync(`tests/pins/${id}`, "utf8").trim().split("\n") : [];

function facts(lesson) {
  return lesson.params.flatMap((param) => [
    `${param.key} defaults to ${JSON.stringify(param.default)}`,
    ...(param.choices ?? []).map((choice) => `${param.key}=${choice}`),
    ...("min" in param ? [`${param.key} spans ${param.min} to ${param.max}`] : []),
  ]);
}

// What every lesson has is pinned once.
const common = read("common");

// A lesson may pin its own default in place of the common one.
function pinsOf(id) {
  const subject = (fact) => fact.split(" defaults to ")[0];
  const own = read(id);
  return [...own, ...common.filter((fact) => !own.map(subject).includes(subject(fact)))];
}

test("no pinned lesson has gone", () => {
  for (const id of readdirSync("tests/pins"))
    assert.ok(id === "common" || lessons.some((lesson) => lesson.id === id), id);
});

for (const lesson of lessons) {
  test(`${lesson.id} keeps its keys, choices and defaults`, () => {
    const now = facts(lesson);
    const unpinned = () => now.filter((fact) => !pinsOf(lesson.id).includes(fact));
    if (process.env.PIN?.split(" ").includes(lesson.id))
      for (const fact of unpinned()) appendFileSync(`tests/pins/${lesson.id}`, `${fact}\n`);
    assert.deepEqual(
      pinsOf(lesson.id).filter((fact) => !now.includes(fact)),
      [],
    );
    assert.deepEqual(unpinned(), []);
  });
}
