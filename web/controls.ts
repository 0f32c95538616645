// One control for each parameter that the core declares.
import type { Lesson, Param } from "./catalog";
import { button, byId, element } from "./dom";
import { pickFiles } from "./files";
import type { Lab } from "./lab";
import type { ControlState, Report } from "./report";

interface Widget {
  inputs: HTMLElement[];
  show(state: ControlState, report: Report): void;
}

const FILE = "file:";
const pair = (key: string, value: string): string => `${key}=${encodeURIComponent(value)}`;

// What the user is typing is theirs until they leave the field.
function showValue(input: HTMLInputElement | HTMLTextAreaElement, value: string): void {
  if (document.activeElement !== input && input.value !== value) input.value = value;
}

function choiceWidget(lab: Lab, param: Param): Widget {
  const select = element("select");
  let listed: string | undefined;
  select.onchange = () => {
    const { value } = select;
    if (value.startsWith(FILE)) lab.patch(pair(`${param.key}.file`, value.slice(FILE.length)));
    else if (value !== "file") lab.patch(pair(param.key, value));
    else pickFiles(lab, param);
  };
  const show = (state: ControlState, report: Report): void => {
    const files = param.file ? report[param.file] : [];
    if (listed !== files.join("\n")) {
      listed = files.join("\n");
      select.replaceChildren(
        ...(param.choices ?? []).map(
          (name, i) => new Option(name === "file" ? "Open your own…" : param.labels?.[i], name),
        ),
        ...files.map((name) => new Option(name, FILE + name)),
        ...(param.type === "preset"
          ? [element("option", { value: "", hidden: true }, "(set below)")]
          : []),
      );
    }
    const file = state.file === "" ? files[0] : state.file;
    select.value = file && files.includes(file) ? FILE + file : state.value;
  };
  return { inputs: [select], show };
}

function toggleWidget(lab: Lab, param: Param): Widget {
  const box = element("input", { type: "checkbox" });
  box.onchange = () => lab.patch(pair(param.key, box.checked ? "on" : "off"));
  return { inputs: [box], show: ({ value }) => Object.assign(box, { checked: value === "on" }) };
}

function numberField(param: Param, ariaLabel: string): HTMLInputElement {
  const step = param.type === "integer" ? "1" : "any";
  return element("input", {
    type: "number",
    min: `${param.min}`,
    max: `${param.max}`,
    step,
    ariaLabel,
  });
}

function numberWidget(lab: Lab, param: Param): Widget {
  const { min = 0, max = 1, logarithmic } = param;
  const whole = param.type === "integer";
  const toSlider = logarithmic ? Math.log2 : Number;
  const step = logarithmic
    ? 1 / 16
    : (param.step ?? (whole ? 1 : 10 ** Math.floor(Math.log10((max - min) / 100))));
  const slider = element("input", {
    type: "range",
    min: `${toSlider(min)}`,
    max: `${toSlider(max)}`,
    step: `${step}`,
  });
  const field = numberField(param, `${param.label}, as a number`);
  slider.oninput = () => {
    const exact = logarithmic ? 2 ** slider.valueAsNumber : slider.valueAsNumber;
    const value = whole ? Math.round(exact) : Number(exact.toPrecision(logarithmic ? 3 : 6));
    lab.patch(pair(param.key, `${Math.min(Math.max(value, min), max)}`), "drift");
  };
  field.onchange = () => lab.patch(pair(param.key, field.value));
  const show = ({ value }: ControlState): void => {
    if (!logarithmic || document.activeElement !== slider)
      slider.value = `${toSlider(Number(value))}`;
    slider.ariaValueText = value;
    showValue(field, value);
  };
  return { inputs: [slider, field], show };
}

function pointWidget(lab: Lab, param: Param): Widget {
  const fields = ["x", "y"].map((axis) => numberField(param, `${param.label}, ${axis}`));
  for (const field of fields)
    field.onchange = () =>
      lab.patch(pair(param.key, fields.map(({ value }) => value || "0").join()));
  const show = ({ value }: ControlState): void => {
    for (const [i, field] of fields.entries())
      showValue(field, value === "off" ? "" : (value.split(",")[i] ?? ""));
  };
  return { inputs: fields, show };
}

function textWidget(lab: Lab, param: Param): Widget {
  const box = element("textarea", { spellcheck: false, autocapitalize: "off" });
  let shown: string | undefined;
  box.oninput = () => lab.patch(pair(param.key, box.value), "drift");
  const show = ({ value }: ControlState): void => {
    // Refused text stays in the box, to be mended.
    if (value !== shown) showValue(box, value);
    shown = value;
    box.rows = Math.min(box.value.split("\n").length, 16);
  };
  return { inputs: [box], show };
}

const WIDGETS = {
  choice: choiceWidget,
  preset: choiceWidget,
  toggle: toggleWidget,
  number: numberWidget,
  integer: numberWidget,
  point: pointWidget,
  text: textWidget,
};

type Row = [row: HTMLElement, update: (report: Report) => void];

function controlRow(lab: Lab, param: Param): Row {
  const { inputs, show } = WIDGETS[param.type](lab, param);
  const id = `control-${param.key}`;
  Object.assign(inputs[0] ?? {}, { id });
  const share = button("×", () => lab.patch(`-b.${param.key}`));
  share.ariaLabel = share.title = "Use side A's value";
  const row = element(
    "div",
    { className: `control ${param.type}` },
    element("label", { htmlFor: id }, param.label),
    ...inputs,
    share,
  );
  const update = (report: Report): void => {
    const state = report.controls[param.key];
    if (!state) return;
    const usesRaw = Object.values(report.controls).some(({ file }) => /\.raw$/i.test(file ?? ""));
    const needless =
      (param.key === "raw" && !usesRaw) ||
      (param.key === "gain" && report.controls.view?.value !== "difference");
    row.hidden = Boolean(state.idle) || needless;
    share.hidden = !state.own;
    show(state, report);
  };
  return [row, update];
}

function sortKeys(lesson: Lesson): [main: string[], more: string[]] {
  const main = ["gain", ...lesson.controls.split(" "), "raw"];
  const camera = { orbit: ["yaw", "pitch", "distance"], zoom: ["distance"], none: [] }[
    lesson.steering
  ];
  const rest = lesson.params.filter(({ hidden }) => !hidden).map(({ key }) => key);
  return [
    main,
    [...rest, ...camera, ...(lesson.moves ? ["time"] : [])].filter((key) => !main.includes(key)),
  ];
}

export function bindControls(lab: Lab): void {
  let rows: Row[] = [];
  lab.on("lesson", (lesson) => {
    const [main = [], more = []] = sortKeys(lesson).map((keys) =>
      keys
        .flatMap((key) => lesson.params.filter((param) => param.key === key))
        .map((param) => controlRow(lab, param)),
    );
    byId("controls").replaceChildren(...main.map(([row]) => row));
    byId("more-controls").replaceChildren(...more.map(([row]) => row));
    byId("more").hidden = !more.length;
    rows = [...main, ...more];
  });
  lab.on("report", (report) => {
    for (const [, update] of rows) update(report);
  });
}
