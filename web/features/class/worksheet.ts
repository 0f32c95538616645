// Every exercise for one seed, laid out for paper, with the answers from a new page.
import { element } from "../../dom";
import type { Lab } from "../../lab";
import { activityOf, exercisesOf, questionOf, type Step } from "./activities";
import { statement, working } from "./question_view";

function blanks({ label, parts }: Step): HTMLElement {
  const gaps = parts.map((part) => element("span", { className: "blank" }, part));
  return element("li", {}, element("div", {}, element("span", {}, label), ...gaps));
}

const worked = (step: Step): HTMLElement => element("li", {}, `${step.label}: `, working(step));

function worksheet(lab: Lab, seed: number): HTMLElement {
  const questions = element("section", {}, element("h1", {}, `Texture exercises, seed ${seed}`));
  const answers = element("section", {}, element("h1", {}, `Answers, seed ${seed}`));
  for (const [i, { name, title }] of exercisesOf(lab).entries()) {
    const question = questionOf(lab, name, seed);
    const article = (...content: HTMLElement[]): HTMLElement =>
      element("article", {}, element("h2", {}, `${i + 1}. ${title}`), ...content);
    questions.append(
      article(...statement(question), element("ol", {}, ...question.steps.map(blanks))),
    );
    answers.append(article(element("ol", {}, ...question.steps.map(worked))));
  }
  return element("div", { id: "worksheet" }, questions, answers);
}

// However printing is started, an open exercise prints as its set.
export function printExercisesAsSet(lab: Lab): void {
  const remove = (): void => document.getElementById("worksheet")?.remove();
  addEventListener("afterprint", remove);
  addEventListener("beforeprint", () => {
    remove();
    if (activityOf(lab, "exercise"))
      document.body.append(worksheet(lab, lab.core.call("number", "seed")));
  });
}
