import { linkTo } from "./address";
import { byId, download, element, setText } from "./dom";
import type { Lab } from "./lab";

// The scene as it appears, with each large pixel at its size.
export function copyScene(lab: Lab): HTMLCanvasElement {
  lab.draw();
  const { canvas } = lab.screen;
  const pixel = lab.core.call("number", "pixel");
  const copy = element("canvas", { width: canvas.width * pixel, height: canvas.height * pixel });
  const context = copy.getContext("2d");
  if (context) context.imageSmoothingEnabled = false;
  context?.drawImage(canvas, 0, 0, copy.width, copy.height);
  return copy;
}

export function savePicture(lab: Lab, picture: HTMLCanvasElement): void {
  picture.toBlob((blob) => blob && download(blob, `texelscope-${lab.lesson?.id}.png`));
}

// Says on the button that it worked. Without a clipboard, as over plain HTTP, it shows the text.
export async function copyText(text: string, source: HTMLElement): Promise<void> {
  source.dataset.label ??= source.textContent ?? "";
  try {
    await navigator.clipboard.writeText(text);
    setText(source, "Copied");
    setTimeout(() => setText(source, source.dataset.label ?? ""), 1500);
  } catch {
    prompt("Copy this:", text);
  }
}

export function bindToolbar(lab: Lab): void {
  const pixel = byId<HTMLSelectElement>("pixel");
  const isMeasuring = (): boolean => /[&.](truth=on|measure=(error|all))/.test(lab.state());
  pixel.append(...Array.from({ length: 8 }, (_, i) => new Option(`${i + 1}×`, `${i + 1}`)));
  pixel.onchange = () => {
    lab.chosenPixel = Number(pixel.value);
    lab.patch(`pixel=${pixel.value}`);
  };
  byId("play").onclick = () => lab.play(!lab.playing);
  byId("reset").onclick = () => {
    lab.playing = false;
    lab.attempt(lab.open(lab.lesson?.id ?? ""));
  };
  byId("measure").onclick = () => {
    const leavesView = lab.state().includes("&b.truth=on") ? "&-view" : "";
    lab.patch(isMeasuring() ? `-measure&-truth&-b.truth${leavesView}` : "measure=error");
  };
  byId("copy-link").onclick = () => copyText(linkTo(lab), byId("copy-link"));
  byId("save").onclick = () => savePicture(lab, copyScene(lab));

  lab.on("lesson", (lesson) => {
    byId("play").hidden = !lesson.moves;
    byId("measure").hidden = !lesson.truth;
  });
  lab.on("report", ({ controls }) => {
    byId<HTMLAnchorElement>("open-lab").href = linkTo(lab).replace(/\?[^#]*/, "");
    pixel.value = controls.pixel?.value ?? "1";
    setText(byId("play"), lab.playing ? "Pause" : "Play");
    byId("measure").ariaPressed = `${isMeasuring()}`;
  });
}
