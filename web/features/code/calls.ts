// The section that lists the GL calls. It asks the core only while it is in view and all is still.
import { button, byId, download, element, setText } from "../../dom";
import type { Lab } from "../../lab";
import { copyText } from "../../toolbar";
import { standAlonePage } from "./page";

const STILL_MS = 200;
const TEXTURE_CALL =
  /^\s*(const \w+ = )?gl\.?(\w*Tex(?!t)\w*|\w*Textures?|\w*Sampler\w*|tex\w+|sampler\w+|\w+Mipmap|pixelStorei)\(/i;

function kindOf(statement: string): string {
  if (statement.startsWith("// ==")) return "heading";
  if (statement.trimStart().startsWith("//")) return "remark";
  return TEXTURE_CALL.test(statement) ? "texture-call" : "";
}

// Statements that were not there before are marked, so that a control's effect can be seen.
function showListing(view: HTMLElement, listing: string, marks: boolean): void {
  const old = new Set([...view.children].map((line) => line.textContent));
  const statements = listing.match(/^ *\/\/.*\n|^\n|[\s\S]*?[;{}]\n/gm) ?? [];
  view.replaceChildren(
    ...statements.map((statement) => {
      const line = element("span", { className: kindOf(statement) }, statement);
      line.classList.toggle("changed", marks && !old.has(statement));
      return line;
    }),
  );
}

export function installCalls(lab: Lab): void {
  const view = element("pre", {
    id: "listing",
    tabIndex: 0,
    role: "region",
    ariaLabel: "GL calls",
  });
  const said = element("p", { id: "calls-said", role: "status" });
  let inC = true;
  let visible = false;
  let stale = true;
  let edited = false;
  let shown = "";
  let timer = 0;

  const refresh = async (): Promise<void> => {
    clearTimeout(timer);
    await lab.needFullCore();
    if (!lab.lesson) return;
    lab.draw();
    const address = lab.core.call("code_listing", lab.editedSide, inC);
    const subject = `${lab.lesson.id} ${inC}`;
    const side = lab.report?.cards?.labels.length ? `Side ${"AB"[lab.editedSide]}.` : "";
    const listing = address ? lab.core.module.UTF8ToString(address) : "";
    stale = !address;
    edited &&= stale;
    setText(said, address ? side : lab.report?.error || lab.core.text("error"));
    if (listing !== view.textContent && (address || subject !== shown))
      showListing(view, listing, subject === shown && view.hasChildNodes());
    shown = subject;
  };
  const refreshWhenStill = (): void => {
    clearTimeout(timer);
    if (visible && stale) timer = window.setTimeout(() => lab.attempt(refresh()), STILL_MS);
  };

  const dialects = [true, false].map((isC) => {
    const choice = button(isC ? "C" : "WebGL2", () => {
      inC = isC;
      for (const other of dialects) other.ariaPressed = `${other === choice}`;
      lab.attempt(refresh());
    });
    choice.ariaPressed = `${isC === inC}`;
    return choice;
  });
  const copy: HTMLButtonElement = button("Copy", () =>
    lab.attempt(refresh().then(() => copyText(view.textContent ?? "", copy))),
  );
  const save = button("Download a stand-alone page", () =>
    lab.track(
      standAlonePage(lab).then(
        (page) => download(page, `texelscope-${lab.lesson?.id}.html`),
        (error: Error) => setText(said, error.message),
      ),
    ),
  );
  const section = element(
    "section",
    { id: "calls" },
    element("h2", {}, "The GL calls"),
    element(
      "p",
      {},
      "These draw the picture above. Change a control, and the lines that change are marked.",
    ),
    element("div", { className: "code-buttons" }, ...dialects, element("span"), copy, save),
    said,
    view,
  );
  byId("code").after(section);

  new IntersectionObserver((entries) => {
    visible = entries.at(-1)?.isIntersecting ?? false;
    if (visible && stale) lab.attempt(refresh());
    else clearTimeout(timer);
  }).observe(section);
  lab.on("change", (kind) => {
    stale = true;
    edited ||= kind !== "drift";
    refreshWhenStill();
  });
  lab.on("report", ({ cards }) => {
    stale = true;
    if (visible && edited && cards) lab.attempt(refresh());
    else refreshWhenStill();
  });
}
