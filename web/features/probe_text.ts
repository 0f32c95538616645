// The probe's cards as plain text: a summary for screen readers, and all of it for the clipboard.
import "./probe_text.css";
import { button, byId, element, setText } from "../dom";
import type { Lab } from "../lab";
import type { Markup } from "../report";
import { copyText } from "../toolbar";

// The summary waits for the probe and the scene to come to rest.
const QUIET_MS = 400;
const SUMMARY_LINES =
  /^(1 · Pixel|Filter:|Levels?:|Displayed pixel:|✓|They differ|This is the back)/;
const ENDINGS: Record<string, string> = { dt: ": ", td: "\t", th: "\t", i: "", table: "", dl: "" };

function textOf(item: Markup): string {
  if (typeof item === "string") return item;
  const [tag, attributes, ...children] = item;
  if (tag === "svg") return `[${attributes["aria-label"]}]\n`;
  if (tag === "div") return "";
  return children.map(textOf).join("") + (tag === "button" ? "" : (ENDINGS[tag] ?? "\n"));
}

function probeText(lab: Lab): string {
  const cards = (lab.report?.cards?.bench ?? []).map(textOf);
  const first = cards.findIndex((card) => card.startsWith("1 · Pixel"));
  if (first < 0) return "";
  const last = cards.findIndex((card, i) => i > first && card.startsWith("6 · "));
  return cards
    .slice(first, Math.max(first, last) + 1)
    .join("")
    .replace(/\t$/gm, "")
    .trim();
}

export function install(lab: Lab): void {
  const summary = element("p", { id: "probe-summary", role: "status" });
  const copy = button("Copy the probe as text", () => copyText(probeText(lab), copy));
  byId("scene").append(summary);
  byId("overflow").append(copy);
  const announce = (): void => {
    const lines = probeText(lab).split("\n");
    setText(
      summary,
      lines
        .filter((line) => SUMMARY_LINES.test(line))
        .join("; ")
        .replace("1 · ", ""),
    );
  };
  let timer = 0;
  lab.on("report", ({ controls }) => {
    copy.hidden = controls.probe?.value === "off";
    clearTimeout(timer);
    timer = window.setTimeout(announce, QUIET_MS);
  });
}
