// The scene drawn afresh at a chosen size. Scaling a copy would blur the aliasing on show.
import { byId, element } from "../../dom";
import type { Lab } from "../../lab";
import { copyScene } from "../../toolbar";
import { decoded, overlayFile, svgAddress } from "./figure_file";

// The divider and the sides' labels are HTML on the page.
function markComparison(context: CanvasRenderingContext2D): void {
  const { width, height } = context.canvas;
  const unit = height / 600;
  const divider = byId("divider");
  context.fillStyle = "#e8590c";
  if (!divider.hidden)
    context.fillRect(Number(divider.ariaValueNow) * width - unit, 0, 2 * unit, height);
  if (byId("labels").hidden) return;
  context.font = `${16 * unit}px system-ui, sans-serif`;
  for (const [side, label] of [...byId("labels").children].entries()) {
    const text = label.textContent ?? "";
    const room = Math.min(context.measureText(text).width, width / 2 - 32 * unit);
    const left = side ? width - room - 16 * unit : 16 * unit;
    context.fillStyle = "#14181d";
    context.fillRect(left - 8 * unit, 8 * unit, room + 16 * unit, 28 * unit);
    context.fillStyle = "#fff";
    context.fillText(text, left, 28 * unit, room);
  }
}

async function capture(lab: Lab, picture: HTMLCanvasElement, marked: boolean): Promise<void> {
  const { canvas } = lab.screen;
  const pixel = lab.core.call("number", "pixel");
  const size = {
    width: Math.ceil(picture.width / pixel),
    height: Math.ceil(picture.height / pixel),
  };
  Object.assign(canvas, size);
  lab.redraw();
  await lab.settled();
  if (lab.report?.error) throw new Error(lab.report.error);
  const gl = canvas.getContext("webgl2");
  const context = picture.getContext("2d");
  if (!context || gl?.drawingBufferWidth !== size.width || gl.drawingBufferHeight !== size.height)
    throw new Error("The browser did not draw it at that size. Try again, or try a smaller one.");
  const scene = copyScene(lab);
  context.drawImage(scene, 0, 0);
  if (!marked) return;
  const marks = await overlayFile(byId<SVGSVGElement>("overlay"), scene.width, scene.height);
  context.drawImage(await decoded(svgAddress(marks)), 0, 0);
  markComparison(context);
}

export async function sizedPicture(
  lab: Lab,
  size: { width: number; height: number },
  marked: boolean,
): Promise<HTMLCanvasElement> {
  const picture = element("canvas", size);
  const { canvas } = lab.screen;
  if (lab.playing) lab.play(false);
  lab.draw();
  const shown = { width: canvas.width, height: canvas.height };
  const room = byId("picture").style.cssText;
  try {
    await capture(lab, picture, marked);
  } finally {
    // If the window was resized meanwhile, the canvas has already been fitted to it.
    if (room === byId("picture").style.cssText) Object.assign(canvas, shown);
    lab.redraw();
  }
  return picture;
}
