// A lesson's Markdown, as the three pieces of HTML that the page places.
import MarkdownIt from "markdown-it";
import temml from "temml";
import type { LessonText } from "../../web/catalog";

const markdown = new MarkdownIt({ typographer: true });
markdown.disable("replacements");

markdown.inline.ruler.before("escape", "math", (state, silent) => {
  const match = /^(\$\$?)([^$]+)\1/.exec(state.src.slice(state.pos, state.posMax));
  if (!match) return false;
  const options = { displayMode: match[1] === "$$", throwOnError: true };
  if (!silent)
    state.push("html_inline", "", 0).content = temml.renderToString(match[2] ?? "", options);
  state.pos += match[0].length;
  return true;
});

export function lessonText(source: string): LessonText {
  const [intro = "", ...sections] = source.split(/^(?=## )/m);
  const isSteps = (section: string): boolean => section.startsWith("## Try this");
  const asCard = (section: string): string => `<section>${markdown.render(section)}</section>`;
  return {
    intro: markdown.render(intro),
    steps: markdown.render(sections.filter(isSteps).join("")),
    notes: sections
      .filter((section) => !isSteps(section))
      .map(asCard)
      .join(""),
  };
}
