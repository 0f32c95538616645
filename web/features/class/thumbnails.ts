// Draws states with a core and a GL context of their own, so that the open scene is not disturbed.
import { feedCache } from "../../cache_feed";
import { Core } from "../../core";
import { element, nextTask } from "../../dom";
import type { Lab } from "../../lab";
import { bytesOf, parts } from "../../parts";

// From StageStatus.
const WAITING = 2;
const FAILED = 3;
export const THUMBNAIL = { width: 384, height: 256 };

export interface Sitting {
  state: string;
  image: HTMLImageElement;
}

// False if this GPU cannot draw the state. The case itself then says why.
async function draw(
  lab: Lab,
  core: Core,
  canvas: HTMLCanvasElement,
  state: string,
): Promise<boolean> {
  core.must("load", state);
  const pixel = core.call("number", "pixel");
  canvas.width = Math.round(THUMBNAIL.width / pixel);
  canvas.height = Math.round(THUMBNAIL.height / pixel);
  for (;;) {
    const status = core.call("frame", canvas.width, canvas.height);
    if (status !== WAITING) return status !== FAILED;
    await feedCache(core, lab.jobs, core.text("job_next"));
  }
}

// Fills in the images that are still empty, one by one, for as long as they are wanted.
export async function drawThumbnails(
  lab: Lab,
  sittings: Sitting[],
  isWanted: () => boolean,
): Promise<void> {
  const due = sittings.filter(({ image }) => !image.src);
  const canvas = element("canvas");
  const gl = due.length
    ? canvas.getContext("webgl2", { antialias: false, alpha: false, preserveDrawingBuffer: true })
    : null;
  if (!gl) return;
  const wasm = bytesOf(parts.full.wasm);
  const core = new Core(parts.full.factory(), wasm, { gl });
  core.call("init");
  try {
    for (const { state, image } of due) {
      await nextTask();
      if (!isWanted() || gl.isContextLost()) return;
      if (await draw(lab, core, canvas, state)) image.src = canvas.toDataURL();
    }
  } finally {
    gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
}
