// The Compare button, its strip of choices, the sides' labels and the wipe's divider.
import { byId, setText } from "./dom";
import type { Lab } from "./lab";

function bindDivider(lab: Lab): void {
  const divider = byId("divider");
  const moveTo = (wipe: number): void =>
    lab.patch(`wipe=${Math.min(Math.max(wipe, 0), 1).toFixed(3)}`, "drift");
  divider.onpointerdown = (event) => divider.setPointerCapture(event.pointerId);
  divider.onpointermove = (event) => {
    if (divider.hasPointerCapture(event.pointerId)) moveTo(lab.screen.placeOf(event)[0]);
  };
  divider.onkeydown = (event) => {
    const step = { ArrowLeft: -0.02, ArrowRight: 0.02 }[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(lab.core.call("number", "wipe") + step);
  };
}

export function bindComparison(lab: Lab): void {
  bindDivider(lab);
  byId("compare").onclick = () => {
    const comparing = lab.core.call("number", "view") !== 0;
    lab.editedSide = comparing ? 0 : 1;
    if (comparing) lab.patch("-view&-wipe&-gain&-b.*");
    else if (lab.core.call("compare")) lab.changed();
  };
  const sideButtons = [byId("edit-a"), byId("edit-b")];
  for (const [side, choice] of sideButtons.entries()) {
    choice.onclick = () => {
      lab.editedSide = side;
      lab.redraw();
    };
  }

  lab.on("report", ({ controls, cards, side: edited }) => {
    const view = controls.view?.value;
    byId("compare").ariaPressed = `${view !== "single"}`;
    byId("comparison").hidden = byId("labels").hidden = view === "single";
    for (const choice of byId("views").querySelectorAll("button"))
      choice.ariaPressed = `${choice.dataset.patch === `view=${view}`}`;
    for (const [side, choice] of sideButtons.entries()) choice.ariaPressed = `${side === edited}`;
    const divider = byId("divider");
    const split = view === "pair" ? "0.5" : (controls.wipe?.value ?? "");
    divider.hidden = view !== "wipe" && view !== "pair";
    divider.inert = view === "pair";
    divider.ariaValueNow = split;
    divider.style.left = `${100 * Number(split)}%`;
    for (const [side, label] of (cards?.labels ?? []).entries()) {
      const lead =
        view === "difference" && !side ? `|A − B| × ${controls.gain?.value}, where ` : "";
      setText(byId(side ? "label-b" : "label-a"), `${lead}${"AB"[side]}${label && ` · ${label}`}`);
    }
  });
}
