// Keeps the address and the state the same. Only a change of lesson enters the history.
import type { Lab } from "./lab";
import { LoadError } from "./parts";

// Browsers refuse a page that rewrites its address at every frame.
const DRIFT_DELAY_MS = 350;

export function linkTo(lab: Lab): string {
  return `${location.href.split("#")[0]}#${lab.state()}`;
}

export function followAddress(lab: Lab): void {
  let timer = 0;
  let following = false;
  const write = (): void => {
    clearTimeout(timer);
    timer = 0;
    if (linkTo(lab) !== location.href) history.replaceState(null, "", linkTo(lab));
  };
  const catchUp = (): void => {
    if (timer) write();
  };

  lab.on("change", (kind) => {
    if (following) return;
    if (kind === "lesson") {
      clearTimeout(timer);
      timer = 0;
      history.pushState(null, "", linkTo(lab));
    } else if (kind === "edit") write();
    else timer ||= window.setTimeout(write, DRIFT_DELAY_MS);
  });
  lab.on("settled", catchUp);
  addEventListener("pointerup", catchUp, true);
  addEventListener("beforeunload", catchUp);

  const follow = async (): Promise<void> => {
    clearTimeout(timer);
    timer = 0;
    following = true;
    const state = location.hash.slice(1);
    try {
      await lab.load(state);
    } catch (error) {
      const lesson = new URLSearchParams(state).get("lesson") ?? "";
      const known = lab.catalog.lessons.some(({ id }) => id === lesson);
      await lab.load(known ? `lesson=${lesson}` : "").catch(() => lab.load(""));
      if (error instanceof LoadError) throw error;
      throw new Error(
        `This link has a mistake, so the lesson's opening view is shown. ${(error as Error).message}`,
      );
    } finally {
      following = false;
    }
  };
  addEventListener("hashchange", () => lab.attempt(follow()));
  lab.attempt(follow());

  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a[href^='#']");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    catchUp();
    const state = link.getAttribute("href") ?? "";
    const pixel = lab.chosenPixel > 1 ? `&pixel=${lab.chosenPixel}` : "";
    const guides = link.matches("[data-lesson], :is(#intro, #steps, #notes) a");
    lab.attempt(guides ? lab.visit(state) : lab.load(state + pixel));
  });
}
