// One exercise: its question, a field for each number, and the verdict.
import { button, element } from "../../dom";
import type { Lab } from "../../lab";
import { exercisesOf, type Mark, markOf, questionOf, type Step, sharedParam } from "./activities";
import { statement, working } from "./question_view";

type Field = HTMLInputElement | HTMLSelectElement;

// Few enough digits to read out or write down.
const FRESH_SEEDS = 100_000;
export const freshSeed = (): number => Math.floor(Math.random() * FRESH_SEEDS);

// What was typed stays while the page is open, so a look at a lesson loses nothing.
const forms = new Map<string, HTMLFormElement>();

function fieldFor(step: Step, part: string): Field {
  const ariaLabel = part ? `${step.label}: ${part}` : step.label;
  // Not a number field, which would refuse fractions and, in most locales, commas.
  if (!step.options.length)
    return element("input", { type: "text", ariaLabel, autocomplete: "off", spellcheck: false });
  const options = step.options.map((option, i) => new Option(option, `${i}`));
  return element("select", { ariaLabel }, new Option("", ""), ...options);
}

function stepRow(step: Step): { row: HTMLElement; fields: Field[] } {
  const fields = step.parts.map((part) => fieldFor(step, part));
  const labels = fields.map((field, i) => element("label", {}, step.parts[i] ?? "", field));
  const row = element("li", {}, step.label, element("div", {}, ...labels), working(step));
  return { row, fields };
}

function sentence({ verdict, step, advice }: Mark): string {
  return {
    right: "Every step is right.",
    unfinished: `Nothing is wrong so far. Go on with step ${step + 1}.`,
    wrong: `Step ${step + 1} is the first that is wrong. ${advice}`,
    unreadable: `Step ${step + 1} cannot be read. ${advice}`,
  }[verdict];
}

function answerForm(lab: Lab, name: string, seed: number): HTMLFormElement {
  const question = questionOf(lab, name, seed);
  const steps = question.steps.map(stepRow);
  const fields = steps.flatMap((step) => step.fields);
  const verdict = element("p", { className: "verdict", role: "status" });
  const reveal = button("Show the working", () => {
    reveal.ariaPressed = `${form.classList.toggle("revealed")}`;
  });
  reveal.ariaPressed = "false";
  const form = element(
    "form",
    {},
    ...statement(question),
    element("p", { className: "quiet" }, question.precision),
    element("ol", {}, ...steps.map(({ row }) => row)),
    element("div", { className: "actions" }, element("button", {}, "Check"), reveal),
    verdict,
  );
  const clear = (): void => {
    verdict.textContent = "";
    for (const field of fields) field.ariaInvalid = null;
  };
  form.oninput = ({ target }) => {
    clear();
    (target as Element).closest("li")?.classList.remove("right");
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    clear();
    const mark = markOf(
      lab,
      name,
      seed,
      fields.map(({ value }) => value),
    );
    for (const [i, { row }] of steps.entries())
      row.classList.toggle("right", Boolean((mark.correct >> i) & 1));
    verdict.textContent = sentence(mark);
    const { row, fields: own = [] } = (mark.verdict !== "right" && steps[mark.step]) || {};
    (row ?? form).append(verdict);
    const field = own[mark.part];
    if (field && mark.verdict !== "unfinished") field.ariaInvalid = "true";
    field?.focus();
    verdict.scrollIntoView({ block: "nearest" });
  };
  return form;
}

export interface ExerciseView {
  root: HTMLElement;
  // Returns the exercise's title.
  show(name: string, seed: number): string;
}

export function exerciseView(lab: Lab): ExerciseView {
  const exercises = exercisesOf(lab);
  const chooser = element(
    "select",
    { ariaLabel: "Exercise" },
    ...exercises.map(({ name, title }, i) => new Option(`${i + 1}. ${title}`, name)),
  );
  const seedField = element("input", {
    type: "number",
    min: "0",
    max: `${sharedParam(lab, "seed")?.max}`,
  });
  chooser.onchange = () =>
    lab.attempt(lab.load(`exercise=${chooser.value}&seed=${lab.core.call("number", "seed")}`));
  seedField.onchange = () => lab.patch(`seed=${encodeURIComponent(seedField.value)}`);
  const place = element("div");
  const root = element(
    "section",
    { id: "exercise", ariaLabel: "The question" },
    element(
      "div",
      { className: "actions" },
      chooser,
      element("label", {}, "Seed ", seedField),
      button("New numbers", () => lab.patch(`seed=${freshSeed()}`)),
    ),
    place,
    button("Print the set", () => print()),
  );
  const show = (name: string, seed: number): string => {
    const key = `${name} ${seed}`;
    const form = forms.get(key) ?? answerForm(lab, name, seed);
    forms.set(key, form);
    if (form !== place.firstChild) {
      place.replaceChildren(form);
      chooser.value = name;
      seedField.value = `${seed}`;
    }
    return exercises.find((exercise) => exercise.name === name)?.title ?? "";
  };
  return { root, show };
}
