// The clinic, the exercises and the search box. An activity takes over the lesson's panel.
import { button, byId, element, setText } from "../dom";
import type { Lab } from "../lab";
import { activityOf, activityState, type Case, casesOf } from "./class/activities";
import { exerciseView, freshSeed } from "./class/exercise_view";
import { gallery } from "./class/gallery";
import { searchBox } from "./class/search";
import { printExercisesAsSet } from "./class/worksheet";
import "./class/class.css";
import "./class/worksheet.css";

function takeOverPanel(lab: Lab, openGallery: () => void): void {
  const exercise = exerciseView(lab);
  const symptom = element("p", { id: "symptom" });
  const lessonLink = element("a", { id: "related-lesson" });
  const nextCase = element("a", {}, "Next case");
  const allCases = button("All cases", openGallery);
  const onward = element(
    "p",
    { id: "onward", className: "actions" },
    allCases,
    nextCase,
    lessonLink,
  );
  byId("title").after(symptom, exercise.root);
  byId("side-cards").after(onward);
  let cases: Case[] | undefined;

  const showCase = (name: string): string => {
    cases ??= casesOf(lab);
    const found = cases.find((each) => each.name === name);
    setText(symptom, found?.symptom ?? "");
    nextCase.href = `#${activityState(lab, 1)}`;
    return found?.title ?? "";
  };

  let shown = "";
  const update = (): void => {
    const state = activityState(lab);
    if (!lab.lesson || !(state || shown)) return;
    const [inClinic, inExercise] = [activityOf(lab, "clinic"), activityOf(lab, "exercise")];
    const conceals = lab.core.call("conceals") !== 0;
    const { classList } = document.body;
    classList.toggle("in-clinic", inClinic !== "");
    classList.toggle("in-exercise", inExercise !== "");
    classList.toggle("concealed", conceals);
    // The reply to a guess appears here. Later, the lesson's cards would be too much to hear.
    byId("side-cards").ariaLive = conceals ? "polite" : null;
    const title = inClinic
      ? showCase(inClinic)
      : inExercise
        ? exercise.show(inExercise, lab.core.call("number", "seed"))
        : lab.lesson.title;
    setText(byId("title"), title);
    document.title = `${title} · Texelscope`;
    for (const link of byId("chapters").querySelectorAll<HTMLElement>("[data-lesson]"))
      link.ariaCurrent = !state && link.dataset.lesson === lab.lesson.id ? "page" : null;
    lessonLink.href = `#lesson=${lab.lesson.id}`;
    setText(lessonLink, `Lesson: ${lab.lesson.title}`);
    // Two activities may share a lesson, and then no other code sees a change of page.
    if (state !== shown) byId("menu").ariaExpanded = "false";
    shown = state;
  };
  lab.on("change", update);
  lab.on("lesson", update);
  update();
}

// Reset would otherwise leave for the lesson, which is the answer.
function resetWithinActivity(lab: Lab): void {
  const reset = (event: Event): void => {
    const state = event.target === byId("reset") && activityState(lab);
    if (!state) return;
    event.stopPropagation();
    lab.playing = false;
    lab.attempt(lab.load(state));
  };
  document.addEventListener("click", reset, true);
}

export function install(lab: Lab): void {
  const openGallery = gallery(lab);
  let seed = freshSeed();
  let lastExercise = "wrap";
  lab.on("change", () => {
    if (!activityOf(lab, "exercise")) return;
    [lastExercise, seed] = [activityOf(lab, "exercise"), lab.core.call("number", "seed")];
  });
  const doors = element(
    "div",
    { id: "activities", className: "actions" },
    button("Clinic", openGallery),
    button("Exercises", () => lab.attempt(lab.load(`exercise=${lastExercise}&seed=${seed}`))),
  );
  byId("chapters").prepend(searchBox(lab), doors);
  takeOverPanel(lab, openGallery);
  resetWithinActivity(lab);
  printExercisesAsSet(lab);
}
