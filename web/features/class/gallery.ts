// The clinic's waiting room: every case, by its picture.
import { button, element } from "../../dom";
import type { Lab } from "../../lab";
import { casesOf } from "./activities";
import { drawThumbnails, type Sitting, THUMBNAIL } from "./thumbnails";

// Returns the function that opens it.
export function gallery(lab: Lab): () => void {
  const list = element("ul");
  const dialog: HTMLDialogElement = element(
    "dialog",
    { id: "gallery", ariaLabel: "Clinic" },
    element(
      "header",
      {},
      element("h2", {}, "Clinic"),
      button("Close", () => dialog.close()),
    ),
    element("p", {}, "Which looks like yours? Open it, find the cause, and apply the cure."),
    list,
  );
  dialog.onclick = ({ target }) => {
    if ((target as Element).closest("a")) dialog.close();
  };
  const sittings: Sitting[] = [];
  const fill = (): void => {
    for (const { name, title } of casesOf(lab)) {
      const state = `clinic=${name}`;
      const image = element("img", { alt: "", ...THUMBNAIL });
      sittings.push({ state, image });
      list.append(element("li", {}, element("a", { href: `#${state}` }, image, title)));
    }
    document.body.append(dialog);
  };
  let drawing: Promise<unknown> = Promise.resolve();
  const open = async (): Promise<void> => {
    await lab.needFullCore();
    if (!sittings.length) fill();
    if (!dialog.open) dialog.showModal();
    const drawn = drawing.then(() => drawThumbnails(lab, sittings, () => dialog.open));
    drawing = drawn.catch(() => {});
    await drawn;
  };
  return () => lab.attempt(open());
}
