// One HTML file that draws the current picture with plain WebGL2. The calls and shaders come from
// the core; this adds the three functions that they rely on, and the data.
import type { Lab } from "../../lab";

// What listing_bundle writes.
interface Bundle {
  width: number;
  height: number;
  script: string;
  shaders: Record<string, string>;
  arrays: Record<string, [type: string, offset: number, bytes: number]>;
}

const HELPERS = `// The bytes of one level of a texture, in the typed array that its format needs.
function texels(name, level, face = 0) {
  return arrays[name + " " + level + " " + face];
}

function make_program(vertex, fragment) {
  const program = gl.createProgram();
  for (const [id, stage] of [[vertex, gl.VERTEX_SHADER], [fragment, gl.FRAGMENT_SHADER]]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, document.getElementById(id).text.trimStart());
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
      throw new Error(id + ": " + gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new Error(gl.getProgramInfoLog(program));
  return program;
}

function make_mesh(name) {
  const upload = (target, part) => {
    const numbers = arrays[name + " " + part];
    if (!numbers) return false;
    gl.bindBuffer(target, gl.createBuffer());
    gl.bufferData(target, numbers, gl.STATIC_DRAW);
    return true;
  };
  const attribute = (location, count, stride, offset) => {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, count, gl.FLOAT, false, stride, offset);
  };
  const mesh = gl.createVertexArray();
  gl.bindVertexArray(mesh);
  upload(gl.ELEMENT_ARRAY_BUFFER, "indices");
  upload(gl.ARRAY_BUFFER, "vertices");
  attribute(0, 3, 32, 0);  // Position.
  attribute(1, 3, 32, 12); // Normal.
  attribute(2, 2, 32, 24); // s and t.
  if (upload(gl.ARRAY_BUFFER, "tangents")) attribute(3, 4, 0, 0);
  if (upload(gl.ARRAY_BUFFER, "extras")) attribute(4, 4, 0, 0);
  return mesh;
}

// Texels and vertices are at the end of this file, as gzip in a data URL.
async function unpack() {
  const packed = await fetch(document.getElementById("bytes").text);
  const stream = packed.body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer();
  const index = JSON.parse(document.getElementById("index").text);
  for (const [key, [type, offset, count]] of Object.entries(index))
    arrays[key] = new window[type](bytes.slice(offset, offset + count));
}

addEventListener("load", async () => {
  const status = document.getElementById("status");
  try {
    if (!gl) throw new Error("This browser does not offer WebGL2.");
    await unpack();
    draw();
    status.textContent = "Open this file in an editor, change it, and reload.";
  } catch (error) {
    status.textContent = error.message;
  }
});`;

// A comment in a shader may hold anything, and these two would end a script element or prolong it.
const inScript = (text: string): string => text.replace(/<(\/script|!--)/gi, "< $1");
const inHtml = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function compose(title: string, bundle: Bundle, data: string): string {
  const shaders = Object.entries(bundle.shaders).map(
    ([id, source]) => `<script type="text/plain" id="${id}">\n${inScript(source)}</script>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>${inHtml(title)}</title>
<!-- Made by Texelscope. First come the GL calls, then their helpers, the shaders and the data. -->
<h1>${inHtml(title)}</h1>
<canvas width="${bundle.width}" height="${bundle.height}"></canvas>
<pre id="status"></pre>

<script>
// The browser's own antialiasing would hide what the texture filter does.
const settings = { antialias: false, alpha: false, preserveDrawingBuffer: true };
const gl = document.querySelector("canvas").getContext("webgl2", settings);
const arrays = {};

function draw() {
${inScript(bundle.script).replace(/^(?=.)/gm, "  ")}}

${HELPERS}
</script>

${shaders.join("\n\n")}

<script type="application/json" id="index">${JSON.stringify(bundle.arrays)}</script>
<script type="text/plain" id="bytes">${data}</script>
</html>
`;
}

async function packedUrl(bytes: Blob): Promise<string> {
  const packed = await new Response(
    bytes.stream().pipeThrough(new CompressionStream("gzip")),
  ).blob();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(packed);
  });
}

// Rejects with the core's reason if the scene cannot stand alone.
export async function standAlonePage(lab: Lab): Promise<Blob> {
  await lab.needFullCore();
  lab.draw();
  const { module } = lab.core;
  const { bundle, blob, start, count } = JSON.parse(
    module.UTF8ToString(lab.core.must("code_bundle", lab.editedSide)),
  ) as { bundle: Bundle; blob: number; start: number; count: number };
  const bytes = new Blob([module.HEAPU8.slice(start, start + count)]);
  module._free(blob);
  const title = lab.lesson?.title ?? "";
  return new Blob([compose(title, bundle, await packedUrl(bytes))], { type: "text/html" });
}
