// Edits to fragment shaders. They live in the core and in these editors, and never in the state.
import { button, byId, element } from "../../dom";
import type { Lab } from "../../lab";
import { Editor } from "./editor";

// A GPU that is lost this soon after an edit has probably met an endless loop.
const SUSPECT_MS = 30_000;
const PREVIEW_WIDTH = 640;

export function installEditors(lab: Lab): void {
  const editors = new Map<string, Editor>();
  const inForce = new Set<Editor>();
  // These could not be tried, for want of a picture that uses them.
  const waiting = new Set<Editor>();
  const banner = element("div", { id: "edited", role: "status", hidden: true });
  const preview = element("canvas", {
    id: "preview",
    role: "img",
    ariaLabel: "A copy of the scene",
  });
  let latest: { editor: Editor; time: number } | undefined;

  const showBanner = (): void => {
    banner.hidden = !inForce.size;
    banner.replaceChildren(
      ...[...inForce].map((editor) => {
        const revert = button("Revert", () => editor.shelve());
        revert.ariaLabel = `Revert ${editor.name}`;
        return element(
          "p",
          {},
          `Your edit of ${editor.name} is in force. Links leave it out.`,
          revert,
        );
      }),
    );
  };

  // The scene has usually scrolled out of sight by the time that the shader is in view.
  const showPreview = (): void => {
    const { canvas } = lab.screen;
    if (!preview.parentElement?.matches(":focus-within") || !canvas.width) return;
    preview.width = Math.min(canvas.width, PREVIEW_WIDTH);
    preview.height = Math.max((preview.width * canvas.height) / canvas.width, 1);
    preview.getContext("2d")?.drawImage(canvas, 0, 0, preview.width, preview.height);
  };

  const apply = async (editor: Editor): Promise<void> => {
    await lab.needFullCore();
    const { name } = editor;
    waiting.delete(editor);
    if (editor.isOriginal) {
      lab.core.call("shader_revert", name);
      inForce.delete(editor);
      editor.showLog("");
    } else {
      lab.draw();
      latest = { editor, time: performance.now() };
      const works = lab.core.call("shader_try", name, editor.box.value);
      if (works) inForce.add(editor);
      else if (!lab.report?.cards?.shaders.includes(name)) waiting.add(editor);
      editor.showLog(works ? "" : lab.core.text("error"));
    }
    showBanner();
    lab.redraw();
  };

  const editorFor = (name: string): Editor => {
    const known = editors.get(name);
    if (known) return known;
    const editor: Editor = new Editor(name, lab.core.text("shader", name), () =>
      lab.attempt(apply(editor)),
    );
    editor.box.onfocus = () => {
      editor.root.append(preview);
      showPreview();
    };
    editors.set(name, editor);
    return editor;
  };

  byId("scene").append(banner);
  byId("shaders").before(
    element(
      "p",
      {},
      "Type in a fragment shader, and the picture follows. Your edit lasts until you revert it or leave the page.",
    ),
  );
  lab.on("report", ({ cards }) => {
    if (!cards) return;
    for (const name of cards.shaders)
      if (name.endsWith(".frag"))
        byId(`shader-${name}`).querySelector("pre")?.replaceWith(editorFor(name).root);
    for (const editor of waiting)
      if (cards.shaders.includes(editor.name)) lab.attempt(apply(editor));
    showPreview();
  });
  lab.screen.canvas.addEventListener("webglcontextlost", () => {
    if (latest && performance.now() - latest.time < SUSPECT_MS) latest.editor.shelve();
  });
}
