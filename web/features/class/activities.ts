// What src/platform/web/activities.c gives.
import type { Param } from "../../catalog";
import type { Lab } from "../../lab";

declare module "../../core" {
  interface CoreExports {
    cases: [];
    conceals: [];
    question: [name: string, seed: number];
    mark: [name: string, seed: number, answers: string];
  }
}

export interface Case {
  name: string;
  title: string;
  symptom: string;
  // The cause, the cure and other words for them: to be searched, and never shown from here.
  answer: string[];
}

export interface Step {
  label: string;
  parts: string[];
  options: string[];
  working: string;
  answer: string;
}

export interface Question {
  task: string;
  precision: string;
  givens: { label: string; text: string }[];
  steps: Step[];
}

export interface Mark {
  verdict: "right" | "unfinished" | "wrong" | "unreadable";
  step: number;
  part: number;
  // A bit for each step.
  correct: number;
  advice: string;
}

export interface Exercise {
  name: string;
  title: string;
}

const parse = (lab: Lab, address: number) => JSON.parse(lab.core.module.UTF8ToString(address));

// These three need the full core.
export const casesOf = (lab: Lab): Case[] => parse(lab, lab.core.must("cases"));
export const questionOf = (lab: Lab, name: string, seed: number): Question =>
  parse(lab, lab.core.must("question", name, seed));
export const markOf = (lab: Lab, name: string, seed: number, answers: string[]): Mark =>
  parse(lab, lab.core.must("mark", name, seed, answers.join("\n")));

export const sharedParam = (lab: Lab, key: string): Param | undefined =>
  lab.catalog.lessons[0]?.params.find((param) => param.key === key);

export function exercisesOf(lab: Lab): Exercise[] {
  const { choices = [], labels = [] } = sharedParam(lab, "exercise") ?? {};
  return choices.map((name, i) => ({ name, title: labels[i] ?? name })).slice(1);
}

// The name of the state's case or exercise, or "".
export function activityOf(lab: Lab, key: "clinic" | "exercise"): string {
  const name = new URLSearchParams(lab.state()).get(key) ?? "";
  return name === "off" ? "" : name;
}

// The state with nothing but its activity, or "" if it has none. `ahead` counts on to another of
// the same kind, round and round.
export function activityState(lab: Lab, ahead = 0): string {
  for (const key of ["clinic", "exercise"] as const) {
    const name = activityOf(lab, key);
    if (!name) continue;
    const names = sharedParam(lab, key)?.choices?.slice(1) ?? [];
    const state = `${key}=${names.at((names.indexOf(name) + ahead) % names.length)}`;
    return key === "clinic" ? state : `${state}&seed=${lab.core.call("number", "seed")}`;
  }
  return "";
}
