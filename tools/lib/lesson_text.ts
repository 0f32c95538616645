// A lesson's Markdown, as the three pieces of HTML that the page places.
import MarkdownIt from "markdown-it";
import type { LessonText } from "../../web/catalog.ts";
import { formulaHtml } from "./formula.ts";

const markdown = new MarkdownIt({ typographer: true });
markdown.disable("replacements");

markdown.inline.ruler.before("escape", "math", (state, silent) => {
  const match = /^(\$\$?)([^$]+)\1/.exec(state.src.slice(state.pos, state.posMax));
  if (!match) return false;
  if (!silent)
    state.push("html_inline", "", 0).content = formulaHtml(match[2] ?? "", match[1] === "$$");
  state.pos += match[0].length;
  return true;
});

export function lessonText(source: string): LessonText {
  const [intro = "", ...sections] = source.split(/^(?=## )/m);
  const isSteps = (section: string): boolean => section.startsWith("## Try this");
  // What may scroll sideways must take the keyboard's focus.
  const asCard = (section: string): string =>
    `<section>${markdown.render(section).replace(/<(pre|table)>/g, '<$1 tabindex="0">')}</section>`;
  return {
    intro: markdown.render(intro),
    steps: markdown.render(sections.filter(isSteps).join("")),
    notes: sections
      .filter((section) => !isSteps(section))
      .map(asCard)
      .join(""),
  };
}
