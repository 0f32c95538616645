// 500 seeded random actions. Nothing may go wrong, and memory and GL objects must level off.
import assert from "node:assert/strict";
import { test } from "node:test";
import { closePage, launch, load, openPage, settle } from "./browser.mjs";
import { file, SQUARE_OBJ, solidPicture } from "./made_files.mjs";

const ACTIONS = 500;

function countResources() {
  window.live = new Set();
  const { prototype } = WebGL2RenderingContext;
  for (const kind of [
    "Buffer",
    "Framebuffer",
    "Program",
    "Renderbuffer",
    "Sampler",
    "Shader",
    "Texture",
    "VertexArray",
  ]) {
    const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
    prototype[`create${kind}`] = function (...values) {
      const made = create.apply(this, values);
      live.add(made);
      return made;
    };
    prototype[`delete${kind}`] = function (object) {
      live.delete(object);
      remove.call(this, object);
    };
  }
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, values) {
      const instance = new Instance(...values);
      window.heap = Object.values(instance.exports).find(
        (value) => value instanceof WebAssembly.Memory,
      );
      return instance;
    },
  });
}

let seed = 1;
function below(count) {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * count);
}
const oneOf = (list) => list[below(list.length)];

// Sets a visible control through its own input, as a user would.
function useControl([which, amount]) {
  const inputs = [
    ...document.querySelectorAll(
      ".control:not([hidden]) :is(select, [type=range], [type=checkbox])",
    ),
  ];
  const input = inputs[which % inputs.length];
  if (input.type === "checkbox") input.checked = !input.checked;
  else if (input.type === "range")
    input.value = Number(input.min) + ((input.max - input.min) * amount) / 100;
  else {
    const options = [...input.options].filter(({ value }) => value && value !== "file");
    input.value = options[amount % options.length].value;
  }
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
}

async function loseContext() {
  const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  const event = (name) =>
    new Promise((resolve) =>
      canvas.addEventListener(name, () => setTimeout(resolve), { once: true }),
    );
  extension.loseContext();
  await event("webglcontextlost");
  window.leaked = (window.leaked ?? 0) + live.size;
  extension.restoreContext();
  await event("webglcontextrestored");
}

test("a long session stays healthy", async (context) => {
  const browser = await launch();
  context.after(() => browser.close());
  const page = await openPage(browser, "pixel=8", { before: countResources });
  const ids = await page.evaluate(() => texelscope.catalog().lessons.map(({ id }) => id));
  const pick = (chosen) => page.setInputFiles("#picker", chosen);
  const actions = {
    lesson: [20, () => load(page, `lesson=${oneOf(ids)}&pixel=8`)],
    control: [50, () => page.evaluate(useControl, [below(100), below(101)])],
    key: [
      10,
      () =>
        page
          .locator("canvas")
          .first()
          .press(oneOf(["Enter", "Escape", "ArrowLeft", "w", "+", "-"])),
    ],
    compare: [5, () => page.evaluate(() => document.getElementById("compare").click())],
    picture: [
      4,
      () =>
        pick(solidPicture(`${below(3)}.png`, [below(256), 9, 9], 1 + below(300), 1 + below(300))),
    ],
    model: [2, () => pick(file("square.obj", SQUARE_OBJ))],
    bad: [3, () => pick(file(oneOf(["0.png", "square.obj", "x.dds"]), "DDS |broken"))],
    resize: [5, () => page.setViewportSize({ width: 375 + below(1000), height: 400 + below(400) })],
    loss: [1, () => page.evaluate(loseContext)],
  };
  const deck = Object.entries(actions).flatMap(([name, [weight]]) => Array(weight).fill(name));
  const samples = [];
  let message = "";
  for (let i = 0; i < ACTIONS; i++) {
    const name = oneOf(deck);
    await actions[name][1]();
    await settle(page);
    const now = await page.evaluate(() => ({
      state: texelscope.state(),
      message: document.getElementById("message").textContent,
      error: canvas.getContext("webgl2").getError(),
      objects: live.size,
      megabytes: heap.buffer.byteLength / 2 ** 20,
    }));
    const about = `action ${i}, ${name}: ${JSON.stringify(now)}`;
    assert.ok(name === "bad" ? now.message : ["", message].includes(now.message), about);
    assert.equal(now.error, 0, about);
    assert.deepEqual(page.problems, [], about);
    message = now.message;
    samples.push(now);
  }
  const peak = (key, from, to) => Math.max(...samples.slice(from, to).map((sample) => sample[key]));
  const peaks = (key) => [peak(key, 0, ACTIONS / 2), peak(key, ACTIONS / 2, ACTIONS)];
  context.diagnostic(
    `peaks in each half: ${peaks("objects")} GL objects, ${peaks("megabytes")} MB of heap`,
  );
  for (const key of ["objects", "megabytes"])
    assert.ok(peaks(key)[1] <= 1.5 * peaks(key)[0], `${key}: ${peaks(key)}`);
  await page.evaluate(loseContext);
  assert.equal(await page.evaluate(() => leaked), 0, "GL objects outlived their release");
  await closePage(page);
});
