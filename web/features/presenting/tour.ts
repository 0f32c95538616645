// A lesson's opening view and then each link of its guided steps, as stops to walk through.
import { byId } from "../../dom";
import type { Lab } from "../../lab";
import { activityState } from "../class/activities";

export interface Stop {
  text: Element;
  // Absent for the opening view.
  link?: HTMLAnchorElement;
}

export class Tour {
  stops: Stop[] = [];
  index = 0;
  private lesson = "";
  // A step may show another lesson, and the tour must still go on from there.
  private stepping = false;
  private moves: Promise<void> = Promise.resolve();

  constructor(
    private readonly lab: Lab,
    private readonly onMove: () => void,
  ) {
    this.read();
    lab.on("lesson", () => {
      if (this.stepping) return;
      this.read();
      onMove();
    });
    byId("steps").addEventListener("click", ({ target }) => {
      const index = this.stops.findIndex(({ link }) => link?.contains(target as Node));
      if (index > 0) this.index = index;
    });
  }

  // Presses queue, so that none is lost while a lesson loads.
  step(direction: 1 | -1): void {
    this.moves = this.moves.catch(() => {}).then(() => this.move(direction));
    this.lab.attempt(this.moves);
  }

  private read(): void {
    const links = [...byId("steps").querySelectorAll<HTMLAnchorElement>("li a[href^='#']")];
    this.lesson = this.lab.lesson?.id ?? "";
    this.index = 0;
    this.stops = [
      { text: byId("intro").cloneNode(true) as Element },
      ...links.map((link) => ({ text: link.closest("li") ?? link, link })),
    ];
  }

  private async move(direction: 1 | -1): Promise<void> {
    // The steps of the lesson behind a clinic case or an exercise would give the answer away.
    const activity = activityState(this.lab, direction);
    if (activity) return this.lab.load(activity);
    if (this.stops[this.index + direction]) return this.show(this.index + direction);
    const { lessons } = this.lab.catalog;
    const neighbor = lessons[lessons.findIndex(({ id }) => id === this.lesson) + direction];
    if (!neighbor) return;
    await this.lab.open(neighbor.id);
    this.read();
    await this.show(direction > 0 ? 0 : this.stops.length - 1);
  }

  private async show(index: number): Promise<void> {
    const state = this.stops[index]?.link?.getAttribute("href");
    this.stepping = true;
    try {
      await (state ? this.lab.visit(state) : this.lab.open(this.lesson));
    } finally {
      this.stepping = false;
    }
    this.index = index;
    this.onMove();
  }
}
