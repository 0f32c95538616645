// The buttons, handles and regions that the core puts in its cards and on the overlay.
import { byId, download } from "./dom";
import type { Lab } from "./lab";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const activeMark = (event: Event): SVGGraphicsElement | null =>
  (event.target as Element).closest("[data-act]");

function act(lab: Lab, mark: SVGGraphicsElement, x: number, y: number, pressed: boolean): void {
  if (lab.core.call("act", mark.dataset.act ?? "", x, y, pressed)) lab.changed("drift");
  else lab.emit("message", lab.core.text("error"));
}

function drag(lab: Lab, mark: SVGGraphicsElement, start: PointerEvent): void {
  const toFigure = mark.getScreenCTM()?.inverse();
  const follow = (event: PointerEvent): void => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toFigure);
    act(lab, mark, x, y, event === start);
  };
  const dragging = new AbortController();
  addEventListener("pointermove", follow, { signal: dragging.signal });
  for (const ending of ["pointerup", "pointercancel"])
    addEventListener(ending, () => dragging.abort(), { signal: dragging.signal });
  start.preventDefault();
  mark.focus({ preventScroll: true });
  follow(start);
}

// The keyboard's place in each region, in cells, and the outline that shows it.
const cursors = new Map<string, [number, number]>();

function moveInRegion(
  lab: Lab,
  region: SVGGraphicsElement,
  step: [number, number],
  presses: boolean,
): void {
  const box = region.getBBox();
  const { act: id = "", cellWidth, cellHeight } = region.dataset;
  const [width, height] = [Number(cellWidth), Number(cellHeight)];
  const old = cursors.get(id) ?? [0, 0];
  const within = (cell: number, count: number): number =>
    Math.max(Math.min(cell, Math.round(count) - 1), 0);
  const column = within(old[0] + step[0], box.width / width);
  const row = within(old[1] + step[1], box.height / height);
  cursors.set(id, [column, row]);
  const [left, top] = [column * width, row * height];
  region.style.setProperty(
    "--cell",
    `inset(${top}px ${box.width - left - width}px ${box.height - top - height}px ${left}px)`,
  );
  if (presses) act(lab, region, box.x + left + width / 2, box.y + top + height / 2, true);
}

function onKey(lab: Lab, event: KeyboardEvent): void {
  const mark = activeMark(event);
  const presses = event.key === "Enter" || event.key === " ";
  if (!mark || !(presses || event.key in ARROWS)) return;
  event.preventDefault();
  const [right, down] = (ARROWS[event.key] ?? [0, 0]).map(
    (step) => step * (event.shiftKey ? 5 : 1),
  ) as [number, number];
  if (mark instanceof SVGCircleElement)
    act(lab, mark, mark.cx.baseVal.value + 4 * right, mark.cy.baseVal.value + 4 * down, true);
  else moveInRegion(lab, mark, [right, down], presses);
}

async function saveRecipe(lab: Lab, recipe: string, name: string): Promise<void> {
  const blob = await lab.jobs.run(recipe);
  download(new Blob([blob.subarray(lab.core.call("bytes_offset"), -1)]), name);
}

export function bindFigures(lab: Lab): void {
  document.addEventListener("pointerdown", (event) => {
    const mark = activeMark(event);
    if (mark && !event.button) drag(lab, mark, event);
  });
  // Browsers ignore touch-action inside an SVG, and would scroll the page under the finger.
  const holdPage = (event: Event): void => {
    if (activeMark(event)) event.preventDefault();
  };
  for (const id of ["overlay", "bench", "side-cards"])
    byId(id).addEventListener("touchstart", holdPage, { passive: false });
  document.addEventListener("keydown", (event) => onKey(lab, event));
  document.addEventListener("click", (event) => {
    const data = (event.target as Element).closest("button")?.dataset ?? {};
    if (data.patch) lab.patch(data.patch);
    if (data.command) lab.emit("command", data.command);
    if (data.download) lab.attempt(saveRecipe(lab, data.download, data.name ?? "texture"));
  });
}
