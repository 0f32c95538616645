// A text box for one shader, with line numbers and the compiler's messages.
import { button, element, setText } from "../../dom";

const PAUSE_MS = 350;
// Mesa writes "0:12(3): error: …", ANGLE "ERROR: 0:12: …", and the lab "0:12: …".
const PLACE = /^(?:ERROR: )?0:(\d+)(?:\(\d+\))?: (?:error: )?/;

export class Editor {
  readonly root: HTMLElement;
  readonly box: HTMLTextAreaElement;
  readonly revert: HTMLButtonElement;
  readonly restore: HTMLButtonElement;
  private readonly numbers = element("div", { className: "numbers", ariaHidden: "true" });
  private readonly messages = element("div", { className: "messages", role: "status" });
  private timer = 0;
  // What Revert took away, so that it loses nothing.
  private shelved = "";

  constructor(
    readonly name: string,
    readonly original: string,
    private readonly apply: () => void,
  ) {
    this.box = element("textarea", {
      value: original,
      wrap: "off",
      spellcheck: false,
      autocapitalize: "off",
      ariaLabel: `${name}, which you can edit`,
    });
    this.box.oninput = () => {
      this.show();
      clearTimeout(this.timer);
      this.timer = window.setTimeout(apply, PAUSE_MS);
    };
    this.revert = button("Revert", () => this.shelve());
    this.restore = button("Bring my edit back", () => this.replace(this.shelved));
    this.root = element(
      "div",
      { className: "editor" },
      element("div", { className: "sheet" }, this.numbers, this.box),
      this.messages,
      element("div", { className: "code-buttons" }, this.revert, this.restore),
    );
    this.show();
  }

  get isOriginal(): boolean {
    return this.box.value === this.original;
  }

  shelve(): void {
    if (!this.isOriginal) this.shelved = this.box.value;
    this.replace(this.original);
  }

  // The compiler's log, or "" when all is well.
  showLog(log: string): void {
    const last = this.box.value.trimEnd().split("\n").length;
    const marked = new Set<number>();
    const entries = log.replace(`${this.name}: `, "").replaceAll("ts_main", "main").split("\n");
    const messages = entries.filter(Boolean).flatMap((entry) => {
      const line = Number(PLACE.exec(entry)?.[1]);
      if (!line) return element("p", {}, entry);
      // A line's later messages are mostly echoes of its first.
      if (marked.has(Math.min(line, last))) return [];
      // The lab's own code follows the last line, and trips over what is missing or left open.
      const place =
        line > last ? "At the end (is a } missing, or main, or color?)" : `Line ${line}`;
      marked.add(Math.min(line, last));
      return element("p", {}, `${place}: ${entry.replace(PLACE, "")}`);
    });
    if (log) messages.push(element("p", { className: "kept" }, "The last good picture stays."));
    this.messages.replaceChildren(...messages);
    this.box.ariaInvalid = `${Boolean(log)}`;
    for (const [i, number] of [...this.numbers.children].entries())
      number.classList.toggle("wrong", marked.has(i + 1));
  }

  private replace(source: string): void {
    const hadFocus = this.root.contains(document.activeElement);
    clearTimeout(this.timer);
    this.box.value = source;
    this.show();
    if (hadFocus) (this.isOriginal ? this.restore : this.revert).focus();
    this.apply();
  }

  private show(): void {
    const count = this.box.value.split("\n").length;
    this.box.rows = count;
    while (this.numbers.children.length > count) this.numbers.lastChild?.remove();
    while (this.numbers.children.length < count)
      setText(this.numbers.appendChild(element("div")), `${this.numbers.children.length}`);
    this.revert.hidden = this.isOriginal;
    this.restore.hidden = !this.isOriginal || !this.shelved;
  }
}
