// The parts of a question that look the same on the screen and on paper.
import { element } from "../../dom";
import type { Question, Step } from "./activities";

export function statement({ task, givens }: Question): HTMLElement[] {
  const rows = givens.map(({ label, text }) =>
    element("div", { className: "given" }, element("dt", {}, label), element("dd", {}, text)),
  );
  return [element("p", {}, task), element("dl", { className: "givens" }, ...rows)];
}

export function working(step: Step): HTMLElement {
  const answer = element("strong", {}, step.answer);
  return element("p", { className: "working" }, `${step.working} → `, answer);
}
