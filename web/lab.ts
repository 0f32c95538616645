// Owns the core, and draws when something has changed.
import { feedCache } from "./cache_feed";
import type { Lesson } from "./catalog";
import { Core } from "./core";
import { nextTask } from "./dom";
import { Jobs } from "./jobs";
import { bytesOf, type CorePart, loadPart, parts } from "./parts";
import type { Report } from "./report";
import { Screen } from "./screen";

const REFINING = 1;
// While the camera moves in a lesson with nothing to report, the panels catch up this often.
const LAZY_REPORT_MS = 400;

interface LabEvents {
  // The state has changed. "drift" is one of many in quick succession.
  change: [kind: "lesson" | "edit" | "drift"];
  lesson: [lesson: Lesson];
  report: [report: Report];
  // Text for the user, or "" to take the last away.
  message: [text: string];
  // From a report_command button.
  command: [name: string];
  // Files that were dropped. A listener takes those that are its own out of the map.
  files: [files: Map<string, Blob>];
  settled: [];
}

export class Lab {
  core: Core;
  readonly catalog = parts.catalog.catalog;
  readonly jobs = new Jobs();
  readonly screen: Screen = new Screen(() => this.redraw());
  lesson?: Lesson;
  report?: Report;
  editedSide = 0;
  playing = false;
  // Set from the toolbar. It suits the display, so it outlasts a lesson or a step.
  chosenPixel = 1;
  // What else must be in place before the full core takes over.
  onFullCore = async (): Promise<void> => {};
  private readonly listeners: {
    [Name in keyof LabEvents]?: ((...values: LabEvents[Name]) => void)[];
  } = {};
  private readonly pending = new Set<Promise<unknown>>();
  private readonly gl: WebGL2RenderingContext;
  private fullCore?: Core;
  private loads = 0;
  private pixel = 1;
  private frameRequest = 0;
  private reportDue = true;
  private reportTimer = 0;
  private feeding = false;
  private lastTime = 0;

  constructor() {
    // The browser's antialiasing would hide the aliasing on show.
    const settings: WebGLContextAttributes = {
      antialias: false,
      alpha: false,
      preserveDrawingBuffer: true,
    };
    const gl = this.screen.canvas.getContext("webgl2", settings);
    if (!gl)
      throw new Error(
        "Texelscope needs WebGL2, and this browser does not offer it. Turn on hardware acceleration, or try a current Chrome, Edge, Firefox or Safari.",
      );
    this.gl = gl;
    this.core = this.createCore(parts.opening);
    this.core.call("init");
    this.core.must("load", "");
    this.screen.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      this.core.call("release");
      this.emit("message", "The browser took the GPU away. The picture returns when it does.");
    });
    this.screen.canvas.addEventListener("webglcontextrestored", () => {
      this.core.call("init");
      this.emit("message", "");
      this.redraw();
    });
  }

  on<Name extends keyof LabEvents>(
    name: Name,
    listener: (...values: LabEvents[Name]) => void,
  ): void {
    this.listeners[name] ??= [];
    this.listeners[name].push(listener);
  }

  emit<Name extends keyof LabEvents>(name: Name, ...values: LabEvents[Name]): void {
    for (const listener of this.listeners[name] ?? []) listener(...values);
  }

  state(): string {
    return this.core.text("state");
  }

  // Rejects on a bad state, and changes nothing.
  load(state: string): Promise<void> {
    return this.enter("load", state);
  }

  // A guided step, with the user's files and pixel size.
  visit(state: string): Promise<void> {
    return this.enter("visit", state);
  }

  // A lesson's opening view, likewise.
  open(lesson: string): Promise<void> {
    return this.visit(`lesson=${lesson}`);
  }

  // A refusal becomes a message.
  patch(patch: string, kind: "edit" | "drift" = "edit"): void {
    if (this.core.call("set", patch)) this.changed(kind);
    else this.emit("message", this.core.text("error"));
  }

  steer(yaw: number, pitch: number, zoom: number): void {
    this.core.call("camera", yaw, pitch, zoom);
    this.moved();
  }

  play(playing: boolean): void {
    this.playing = playing;
    this.lastTime = 0;
    this.changed();
  }

  // Call after changing the core's state directly.
  changed(kind: "edit" | "drift" = "edit"): void {
    this.pixel = this.core.call("number", "pixel");
    const state = this.state();
    if (!this.isFull && /[&.](probe|measure|truth)=/.test(state)) this.attempt(this.needFullCore());
    const id = new URLSearchParams(state).get("lesson");
    const lesson = this.catalog.lessons.find((each) => each.id === id);
    const entered = lesson !== this.lesson;
    if (!this.gl.isContextLost()) this.emit("message", "");
    this.emit("change", entered && this.lesson ? "lesson" : kind);
    if (lesson && entered) {
      this.lesson = lesson;
      this.playing = false;
      this.emit("lesson", lesson);
    }
    this.redraw();
  }

  redraw(): void {
    this.reportDue = true;
    this.requestFrame();
  }

  // Counts the work as pending for `settled`.
  track<Result>(work: Promise<Result>): Promise<Result> {
    const done: Promise<unknown> = work.catch(() => {}).then(() => this.pending.delete(done));
    this.pending.add(done);
    return work;
  }

  // Tracks the work, and shows its failure as a message.
  attempt(work: Promise<unknown>): void {
    this.track(work.catch((error: Error) => this.emit("message", error.message)));
  }

  async settled(): Promise<void> {
    if (this.reportTimer) this.redraw();
    do {
      await Promise.all(this.pending);
      if (this.frameRequest) await new Promise(requestAnimationFrame);
    } while (this.pending.size || (this.frameRequest && !this.playing));
    this.emit("settled");
  }

  // The opening core knows only the first lesson, and has no readers or codecs.
  async needFullCore(): Promise<void> {
    const [full] = await Promise.all([loadPart("full"), this.onFullCore()]);
    if (this.isFull) return;
    // Compiling it is enough for one task.
    this.fullCore ??= this.createCore(full);
    await nextTask();
    if (this.isFull) return;
    const state = this.state();
    this.core.call("release");
    this.core = this.fullCore;
    this.core.call("init");
    this.core.must("load", state);
    this.redraw();
  }

  // Draws now, if anything has changed. Returns the core's StageStatus.
  draw(): number {
    this.screen.fit(this.pixel);
    return this.core.call("frame", this.screen.canvas.width, this.screen.canvas.height);
  }

  private keepPixelSize(): void {
    if (this.chosenPixel > 1) this.core.call("set", `pixel=${this.chosenPixel}`);
  }

  private get isFull(): boolean {
    return this.core === this.fullCore;
  }

  private createCore(part: CorePart): Core {
    return new Core(part.factory(), bytesOf(part.wasm), { gl: this.gl });
  }

  private enter(how: "load" | "visit", text: string): Promise<void> {
    const ticket = ++this.loads;
    const work = async (): Promise<void> => {
      if (!this.core.call(how, text)) {
        await this.needFullCore();
        if (ticket !== this.loads) return;
        this.core.must(how, text);
      }
      this.editedSide = 0;
      if (how === "visit") this.keepPixelSize();
      this.changed();
    };
    return this.track(work());
  }

  private moved(): void {
    this.emit("change", "drift");
    const cards = this.report?.cards;
    if (!cards || cards.side.length || cards.bench.length || cards.overlay.length)
      this.reportDue = true;
    else this.reportTimer ||= window.setTimeout(() => this.redraw(), LAZY_REPORT_MS);
    this.requestFrame();
  }

  private requestFrame(): void {
    this.frameRequest ||= requestAnimationFrame(this.tick);
  }

  private readonly tick = (time: number): void => {
    this.frameRequest = 0;
    if (!this.lesson || this.gl.isContextLost()) return;
    if (this.playing) {
      this.core.call("advance", this.lastTime ? Math.min(time - this.lastTime, 250) / 1000 : 0);
      this.lastTime = time;
      this.moved();
    }
    const status = this.draw();
    if (this.reportDue || status) this.refreshReport();
    if (status === REFINING) this.redraw();
  };

  private refreshReport(): void {
    clearTimeout(this.reportTimer);
    this.reportTimer = 0;
    this.reportDue = false;
    this.report = JSON.parse(this.core.text("report", this.editedSide)) as Report;
    this.emit("report", this.report);
    const recipe = this.core.text("job_next");
    if (!recipe || this.feeding) return;
    this.feeding = true;
    this.track(
      feedCache(this.core, this.jobs, recipe).finally(() => {
        this.feeding = false;
        this.redraw();
      }),
    );
  }
}
