// Full screen with large type, and the guided steps as captions under a clicker's control.
import "./presenting.css";
import { button, byId, element, setText } from "../dom";
import type { Lab } from "../lab";
import { type Stop, Tour } from "./presenting/tour";

const CLICKER: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };
const ARROWS: Record<string, 1 | -1> = { ArrowRight: 1, ArrowLeft: -1 };
const root = document.documentElement;

const isPresenting = (): boolean => root.matches(".presenting");

// On a stage the scene has no room under it, so its cards join the column.
function placeBench(): void {
  if (root.matches(".staged")) byId("side-cards").after(byId("bench"));
  else byId("scene").after(byId("bench"));
}

// Where cards are in one column, the probe's may open far out of sight.
function scrollToCard(card: Element | null): void {
  const panel = byId("panel");
  const top = (box: Element): number => box.getBoundingClientRect().top;
  // On a stage, scrollIntoView would also scroll the page around an iframe.
  if (root.matches(".staged"))
    panel.scrollTop = card ? panel.scrollTop + top(card) - top(panel) - 8 : 0;
  else if (getComputedStyle(byId("scene")).position === "sticky") card?.scrollIntoView();
}

function revealProbe(lab: Lab): void {
  let wasOpen = false;
  lab.on("report", () => {
    const card = byId("bench").querySelector(".card:has([data-patch^='-probe'])");
    if (Boolean(card) !== wasOpen) scrollToCard(card);
    wasOpen = Boolean(card);
  });
}

// The step's words, with the link that is showing in bold.
function captionOf({ text, link }: Stop): Node[] {
  const copy = text.cloneNode(true) as Element;
  const originals = [...text.querySelectorAll("a")];
  for (const [i, each] of [...copy.querySelectorAll("a")].entries())
    each.replaceWith(element(originals[i] === link ? "mark" : "span", {}, ...each.childNodes));
  return [...copy.childNodes];
}

// A clicker cannot scroll.
function shrinkToFit(words: HTMLElement): void {
  for (let percent = 100; percent >= 70; percent -= 5) {
    words.style.fontSize = `${percent}%`;
    if (words.scrollHeight <= words.clientHeight) return;
  }
}

function directionOf(event: KeyboardEvent): 1 | -1 | undefined {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const target = event.target as Element;
  if (target.closest("dialog, textarea")) return undefined;
  const usesArrows = target.closest("input:not([type='checkbox']), select, pre");
  return CLICKER[event.key] ?? (usesArrows ? undefined : ARROWS[event.key]);
}

function installPresenting(lab: Lab): void {
  const words = element("div", { id: "caption-words", tabIndex: 0, role: "status" });
  const count = element("span");
  const showStop = (): void => {
    const stop = tour.stops[tour.index];
    if (!stop || !isPresenting()) return;
    words.replaceChildren(element("div", {}, ...captionOf(stop)));
    shrinkToFit(words);
    setText(count, `${tour.index + 1} / ${tour.stops.length}`);
  };
  const tour = new Tour(lab, showStop);
  const back = Object.assign(
    button("←", () => tour.step(-1)),
    { ariaLabel: "Previous step" },
  );
  const next = Object.assign(
    button("→", () => tour.step(1)),
    { ariaLabel: "Next step" },
  );
  const present = byId("present");
  const leave = button("Leave", () => setPresenting(false));

  function setPresenting(on: boolean): void {
    if (on === isPresenting()) return;
    for (const name of ["staged", "presenting"]) root.classList.toggle(name, on);
    placeBench();
    showStop();
    (on ? words : present).focus();
    // Where full screen is refused, as on a phone, the window serves.
    if (on && document.fullscreenEnabled) root.requestFullscreen().catch(() => {});
    if (!on && document.fullscreenElement) document.exitFullscreen();
  }

  Object.assign(present, { disabled: false, onclick: () => setPresenting(true) });
  addEventListener("resize", showStop);
  document.body.append(
    element(
      "section",
      { id: "caption", ariaLabel: "Guided steps" },
      words,
      element("div", { id: "caption-buttons" }, back, next, count, leave),
    ),
  );
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) setPresenting(false);
  });
  // The scene keeps the arrows only for someone who reached it by keyboard.
  byId("picture").addEventListener("click", () => isPresenting() && words.focus());
  addEventListener("keydown", (event) => {
    if (!isPresenting()) return;
    const direction = directionOf(event);
    const isFree =
      !event.defaultPrevented && !document.querySelector(":popover-open, dialog[open]");
    if (event.key === "Escape" && isFree) setPresenting(false);
    // F5 is a clicker's "start the show" button, and reloading would lose the user's files.
    if (direction || event.key === "F5") event.preventDefault();
    if (direction) tour.step(direction);
  });
}

export function install(lab: Lab): void {
  revealProbe(lab);
  if (root.matches(".embedded")) placeBench();
  else installPresenting(lab);
}
