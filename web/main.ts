import { followAddress } from "./address";
import { bindCamera } from "./camera_input";
import { bindComparison } from "./comparison";
import { bindControls } from "./controls";
import { element } from "./dom";
import { bindFigures } from "./figure_input";
import { bindFiles } from "./files";
import { Lab } from "./lab";
import { bindLessonView } from "./lesson_view";
import { loadPart } from "./parts";
import { bindStatus } from "./status";
import { bindToolbar } from "./toolbar";

const EXTRAS_DELAY_MS = 700;

// The rest of the page comes once the first picture is up, or sooner if something needs it.
function installExtras(lab: Lab): void {
  let installed = false;
  const install = async (): Promise<void> => {
    const { style, features } = await loadPart("extras");
    if (installed) return;
    installed = true;
    document.head.append(element("style", {}, style));
    for (const feature of features) feature(lab);
    lab.redraw();
  };
  lab.onFullCore = install;
  const prefetch = (): void => void Promise.all([install(), loadPart("full")]).catch(() => {});
  addEventListener("pointerover", prefetch, { once: true });
  requestAnimationFrame(() => setTimeout(prefetch, EXTRAS_DELAY_MS));
}

function publish(lab: Lab): void {
  const texelscope = {
    catalog: () => structuredClone(lab.catalog),
    state: () => lab.state(),
    load: (state: string) => lab.load(`${state}`),
    settled: () => lab.settled(),
    probe: (x: number, y: number): unknown => {
      lab.draw();
      return JSON.parse(
        lab.core.module.UTF8ToString(lab.core.must("probe", Math.floor(x), Math.floor(y))),
      );
    },
  };
  Object.assign(window, { texelscope });
}

function start(): void {
  const lab = new Lab();
  for (const bind of [
    bindStatus,
    bindLessonView,
    bindControls,
    bindToolbar,
    bindComparison,
    bindCamera,
    bindFigures,
    bindFiles,
    installExtras,
    publish,
    followAddress,
  ])
    bind(lab);
  if (lab.lesson) lab.draw();
}

try {
  start();
} catch (error) {
  document.body.replaceChildren(
    element("p", { id: "failure", role: "alert" }, (error as Error).message),
  );
}
