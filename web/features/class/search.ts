// One box that finds lessons, cases and exercises by the words in them.
import { element } from "../../dom";
import type { Lab } from "../../lab";
import { parts } from "../../parts";
import { casesOf, exercisesOf } from "./activities";

interface Entry {
  link: HTMLAnchorElement;
  heading: string;
  body: string;
}

// So that "colour" finds "color", and "glTexParameteri" finds "gl.texParameteri" and "texParameteri".
const fold = (text: string): string =>
  text
    .replace(/\b(gl\.|gl(?=[A-Z])|GL_)/g, "")
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replaceAll("colour", "color")
    .replaceAll("gray", "grey")
    .replaceAll("iz", "is");

const FILLER = /^(a|an|the|my|is|are|it|in|on|of|at|to|too|all|and|why|how|looks?)$/;

// Stems, so that "mipmapping" finds "mipmaps" and "blurry" finds "blurs".
const wordsOf = (query: string): string[] =>
  (fold(query).match(/[\p{L}\p{N}_]+/gu) ?? [])
    .filter((word, _, all) => all.length === 1 || !FILLER.test(word))
    .map((word) => word.replace(/(?<=\w{3}(\w))\1?(ing|ed|s|y)$/, ""));

function entry(kind: string, state: string, title: string, body: string[]): Entry {
  const link = element("a", { href: `#${state}` }, title, element("small", {}, kind));
  return { link, heading: fold(`${title} ${state.split("=")[1]}`), body: fold(body.join(" ")) };
}

function indexOf(lab: Lab): Entry[] {
  const lessons = lab.catalog.lessons.map(({ id, title, chapter, params }) => {
    const html = Object.values(parts.extras.texts[id] ?? {}).join(" ");
    const text = new DOMParser().parseFromString(html, "text/html").body.textContent ?? "";
    const controls = params
      .filter(({ hidden }) => !hidden)
      .flatMap(({ label, labels = [] }) => [label, ...labels]);
    const found = entry("Lesson", `lesson=${id}`, title, [chapter, text, ...controls]);
    found.link.dataset.lesson = id;
    return found;
  });
  return [
    ...casesOf(lab).map(({ name, title, symptom, answer }) =>
      entry("Clinic", `clinic=${name}`, title, ["texture", symptom, ...answer]),
    ),
    ...lessons,
    ...exercisesOf(lab).map(({ name, title }) => entry("Exercise", `exercise=${name}`, title, [])),
  ];
}

// Every word must occur. One in the heading outweighs any number in the body.
function find(entries: Entry[], query: string): Entry[] {
  const words = wordsOf(query);
  const weigh = ({ heading, body }: Entry, word: string): number => {
    const bare = word.replace(/^gl_?(?=\w{5})/, "");
    const count = Math.max(...[word, bare].map((form) => body.split(form).length - 1));
    return heading.includes(word) ? 1 : count / (count + 10);
  };
  return entries
    .map((each) => ({
      each,
      score: words.reduce((product, word) => product * weigh(each, word), 1),
    }))
    .filter(({ score }) => words.length && score)
    .sort((a, b) => b.score - a.score)
    .map(({ each }) => each);
}

export function searchBox(lab: Lab): HTMLElement {
  const box = element("input", {
    type: "search",
    placeholder: "Search",
    ariaLabel: "Search lessons and cases",
  });
  const count = element("p", { role: "status" });
  const results = element("ul");
  const form = element("form", { id: "search", role: "search" }, box, count, results);
  let entries: Entry[] | undefined;
  const update = async (): Promise<void> => {
    await lab.needFullCore();
    entries ??= indexOf(lab);
    const found = find(entries, box.value);
    const searching = form.classList.toggle("searching", box.value.trim() !== "");
    count.textContent = searching ? `${found.length || "Nothing"} found` : "";
    results.replaceChildren(...found.map(({ link }) => element("li", {}, link)));
  };
  box.oninput = () => lab.attempt(update());
  form.onsubmit = (event) => {
    event.preventDefault();
    lab.attempt(update().then(() => results.querySelector("a")?.click()));
  };
  return form;
}
