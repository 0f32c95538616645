// The chapters, and the current lesson's text, cards and shaders.
import type { Lesson } from "./catalog";
import { byId, element, setText } from "./dom";
import type { Lab } from "./lab";
import { patchChildren } from "./markup";
import { parts } from "./parts";
import type { Cards } from "./report";

const HINTS = {
  orbit: "Drag to turn, scroll or pinch to zoom, and click any pixel to explain it.",
  zoom: "Scroll or pinch to zoom, and click any pixel to explain it.",
  none: "Click any pixel to explain it.",
};

function listChapters(lessons: Lesson[]): void {
  for (const chapter of new Set(lessons.map((lesson) => lesson.chapter))) {
    const items = lessons
      .filter((lesson) => lesson.chapter === chapter)
      .map(({ id, title }) => {
        const link = element("a", { href: `#lesson=${id}` }, title);
        link.dataset.lesson = id;
        return element("li", {}, link);
      });
    byId("chapters").append(element("h2", {}, chapter), element("ul", {}, ...items));
  }
}

function showText(lesson: Lesson): void {
  // First, since scrolling lays out whatever has changed.
  if (byId("intro").hasChildNodes()) for (const pane of ["work", "panel"]) byId(pane).scrollTop = 0;
  const text = parts.extras?.texts[lesson.id] ?? parts.catalog.text;
  document.title = `${lesson.title} · Texelscope`;
  setText(byId("title"), lesson.title);
  setText(byId("hint"), HINTS[lesson.steering]);
  for (const piece of ["intro", "steps", "notes"] as const) byId(piece).innerHTML = text[piece];
  for (const link of byId("chapters").querySelectorAll("a"))
    link.ariaCurrent = link.dataset.lesson === lesson.id ? "page" : null;
  byId("menu").ariaExpanded = "false";
  showCards({ side: [], bench: [], overlay: [], size: [1, 1] });
}

function showCards(cards: Pick<Cards, "side" | "bench" | "overlay" | "size">): void {
  patchChildren(byId("side-cards"), cards.side);
  patchChildren(byId("bench"), cards.bench);
  patchChildren(byId("overlay"), cards.overlay);
  byId("overlay").setAttribute("viewBox", `0 0 ${cards.size.join(" ")}`);
}

function showShaders(lab: Lab, names: string[]): void {
  const list = byId("shaders");
  if (list.dataset.names === `${names}`) return;
  list.dataset.names = `${names}`;
  const files = new Map(names.map((name) => [name, lab.core.text("shader", name)]));
  for (const source of files.values())
    for (const [, name = ""] of source.matchAll(/^#include "(.*)"/gm))
      files.set(name, lab.core.text("shader", name));
  list.replaceChildren(
    ...[...files].map(([name, source], i) =>
      element(
        "details",
        { open: !i, id: `shader-${name}` },
        element("summary", {}, name),
        element("pre", { tabIndex: 0 }, source),
      ),
    ),
  );
}

export function bindLessonView(lab: Lab): void {
  listChapters(lab.catalog.lessons);
  const menu = byId("menu");
  menu.onclick = () => menu.setAttribute("aria-expanded", `${menu.ariaExpanded !== "true"}`);
  lab.on("lesson", showText);
  lab.on("report", ({ cards }) => {
    if (!cards) return;
    showCards(cards);
    showShaders(lab, cards.shaders);
  });
}
