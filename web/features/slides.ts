// What goes into slides and course notes: a PNG of any size, figures as SVG, and an iframe.
import "./slides.css";
import { linkTo } from "../address";
import { button, byId, download, element, setText } from "../dom";
import type { Lab } from "../lab";
import { copyText, savePicture } from "../toolbar";
import { figureFile, svgAddress } from "./slides/figure_file";
import { sizedPicture } from "./slides/sized_picture";

const SIDES = { min: "16", max: "4096" };

function embedSnippet(lab: Lab): string {
  const address = new URL(linkTo(lab));
  address.search = "embed";
  const frame = element("iframe", {
    src: address.href,
    title: document.title,
    width: "100%",
    height: "480",
  });
  frame.setAttribute("loading", "lazy");
  if (lab.lesson?.id === "video") frame.setAttribute("allow", "camera");
  return frame.outerHTML;
}

function pictureForm(lab: Lab): HTMLFormElement {
  const side = (value: string): HTMLInputElement =>
    element("input", { type: "number", required: true, value, ...SIDES });
  const [width, height] = [side("1920"), side("1080")];
  const marks = element("input", { type: "checkbox", checked: true });
  const outcome = element("p", { role: "status" });
  let busy = false;
  const save = async (): Promise<void> => {
    busy = true;
    setText(outcome, "Drawing…");
    try {
      const size = { width: width.valueAsNumber, height: height.valueAsNumber };
      savePicture(lab, await sizedPicture(lab, size, marks.checked));
      setText(outcome, "");
    } catch (error) {
      setText(outcome, (error as Error).message);
    }
    busy = false;
  };
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    if (!busy) save();
  };
  return element(
    "form",
    { onsubmit },
    element("label", {}, "Width ", width),
    element("label", {}, "Height ", height),
    element("label", {}, marks, " With labels and marks"),
    element("button", {}, "Save the scene"),
    outcome,
  );
}

async function figureButton(lab: Lab, figure: SVGSVGElement): Promise<HTMLElement> {
  const label = figure.getAttribute("aria-label") ?? "";
  const title = figure.closest(".card")?.querySelector("h2")?.textContent ?? "";
  const name =
    title
      .replace(/^\d+ · /, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const file = await figureFile(figure);
  const choice = button(title, () =>
    download(
      new Blob([file], { type: "image/svg+xml" }),
      `${["texelscope", lab.lesson?.id, ...name].join("-")}.svg`,
    ),
  );
  choice.prepend(element("img", { src: svgAddress(file), alt: label }));
  return choice;
}

export function install(lab: Lab): void {
  const figures = element("div", { id: "slide-figures" });
  const dialog = element(
    "dialog",
    { id: "slides", ariaLabel: "Save for slides" },
    element("h2", {}, "The scene, as PNG"),
    element("p", {}, "It is drawn again at this size, so its mip levels and aliasing may differ."),
    pictureForm(lab),
    element("h2", {}, "Figures, as SVG"),
    element("p", {}, "Choose one to save it. Click a pixel of the scene first for the probe's."),
    figures,
    button("Close", () => dialog.close()),
  );
  dialog.onclose = () => byId("overflow-button").focus();
  const open = async (): Promise<void> => {
    const shown = [...document.querySelectorAll<SVGSVGElement>(".card > svg")];
    figures.replaceChildren(...(await Promise.all(shown.map((each) => figureButton(lab, each)))));
    dialog.showModal();
  };
  const embed = button("Copy embed code", () => copyText(embedSnippet(lab), embed));
  document.body.append(dialog);
  byId("overflow").append(
    button("Save for slides…", () => lab.attempt(open())),
    embed,
  );
}
