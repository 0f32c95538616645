// Messages, notices and the worker's progress, over the foot of the scene.
import { byId, setText } from "./dom";
import type { Lab } from "./lab";

export function bindStatus(lab: Lab): void {
  let message = "";
  let dismissed = "";
  const show = (): void => {
    const notices = lab.report?.notices.trim() ?? "";
    setText(byId("message"), message || (lab.report?.error ?? ""));
    setText(byId("notices"), notices === dismissed ? "" : notices);
  };
  lab.on("message", (text) => {
    if (text === message) return;
    message = text;
    show();
  });
  lab.on("report", show);
  byId("dismiss").onclick = () => {
    dismissed = lab.report?.notices.trim() ?? "";
    message = "";
    show();
  };

  const bar = byId<HTMLProgressElement>("progress");
  lab.jobs.onChange = (progress) => {
    byId("busy").hidden = !lab.jobs.count;
    if (progress === undefined) bar.removeAttribute("value");
    else bar.value = progress;
  };
  byId("cancel").onclick = () => lab.jobs.cancel();
}
