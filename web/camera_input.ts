// Pointer, wheel and keyboard on the scene: the camera, and the probe.
import { byId } from "./dom";
import type { Lab } from "./lab";

const DEGREES_A_PIXEL = 0.25;
const CLICK_SLOP = 5;
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  a: [-1, 0],
  d: [1, 0],
  w: [0, -1],
  s: [0, 1],
};

function bindPointers(lab: Lab): void {
  const { canvas } = lab.screen;
  const pointers = new Map<number, PointerEvent>();
  let dragged = false;
  const apart = (a: PointerEvent, b: PointerEvent): number =>
    Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

  canvas.onpointerdown = (event) => {
    if (event.button) return;
    canvas.setPointerCapture(event.pointerId);
    dragged = pointers.size > 0;
    pointers.set(event.pointerId, event);
  };
  canvas.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) {
      if (!lab.report?.cards?.hovers) return;
      lab.core.call("point", ...lab.screen.placeOf(event), false);
      lab.redraw();
      return;
    }
    if (!dragged && apart(event, last) < CLICK_SLOP) return;
    dragged = true;
    pointers.set(event.pointerId, event);
    const other = pointers.size > 1 && [...pointers.values()].find((each) => each !== event);
    if (other) lab.steer(0, 0, Math.max(apart(last, other), 1) / Math.max(apart(event, other), 1));
    else
      lab.steer(
        (last.clientX - event.clientX) * DEGREES_A_PIXEL,
        (event.clientY - last.clientY) * DEGREES_A_PIXEL,
        1,
      );
  };
  canvas.onpointerup = (event) => {
    if (!pointers.delete(event.pointerId) || dragged) return;
    lab.draw();
    lab.core.call("point", ...lab.screen.placeOf(event), true);
    lab.changed();
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
}

function onKey(lab: Lab, { key, shiftKey }: KeyboardEvent): boolean {
  const [right, down] = DIRECTIONS[key] ?? [0, 0];
  const pinned = !Number.isNaN(lab.core.call("number", "probe"));
  if ((pinned && key.startsWith("Arrow")) || (!pinned && key === "Enter")) {
    // A core that has only just taken over does not know the picture's size until it draws.
    lab.draw();
    lab.core.call("step_probe", right * (shiftKey ? 10 : 1), down * (shiftKey ? 10 : 1));
    lab.changed("drift");
  } else if (right || down) lab.steer(-3 * right, 3 * down, 1);
  else if (key === "+" || key === "=" || key === "-")
    lab.steer(0, 0, key === "-" ? 1.15 : 1 / 1.15);
  else if (key === "Escape" && pinned) lab.patch("-probe&-lookup");
  else if (key === " " && lab.lesson?.moves) lab.play(!lab.playing);
  else return false;
  return true;
}

// An embedded scene leaves the wheel and swipes to the page around it until it is clicked.
function sleepWhileUnused(): void {
  const { classList } = document.documentElement;
  if (!classList.contains("embedded")) return;
  for (const use of ["pointerup", "keyup"])
    addEventListener(use, () => classList.remove("asleep"), true);
  addEventListener("blur", () => classList.add("asleep"));
}

export function bindCamera(lab: Lab): void {
  sleepWhileUnused();
  byId("skip").onclick = () => lab.screen.canvas.focus();
  bindPointers(lab);
  lab.screen.canvas.onkeydown = (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && onKey(lab, event))
      event.preventDefault();
  };
  byId("scene").addEventListener(
    "wheel",
    (event) => {
      if (lab.lesson?.steering === "none" || document.documentElement.matches(".asleep")) return;
      event.preventDefault();
      // A trackpad's pinch arrives as small steps with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode ? 32 : event.ctrlKey ? 6 : 1);
      lab.steer(0, 0, Math.exp(0.0015 * Math.max(Math.min(pixels, 1000), -1000)));
    },
    { passive: false },
  );
}
