// Sizes the canvas so that each of its pixels is a whole number of the display's.
import { byId } from "./dom";

export class Screen {
  readonly canvas = byId<HTMLCanvasElement>("canvas");
  private readonly room = byId("scene");
  private size = [0, 0];
  private fitted = "";

  constructor(onResize: () => void) {
    const measure = (): void => {
      const { width, height } = this.room.getBoundingClientRect();
      const size = [width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
      const changed = this.size[0] && `${size}` !== `${this.size}`;
      this.size = size;
      if (changed) onResize();
    };
    measure();
    new ResizeObserver(measure).observe(this.room);
    addEventListener("resize", measure);
  }

  fit(pixel: number): void {
    const wanted = `${this.size},${pixel},${devicePixelRatio}`;
    if (wanted === this.fitted) return;
    this.fitted = wanted;
    const [width = 1, height = 1] = this.size.map((side) => Math.ceil(side / pixel));
    if (width !== this.canvas.width || height !== this.canvas.height)
      Object.assign(this.canvas, { width, height });
    const scale = pixel / devicePixelRatio;
    Object.assign(byId("picture").style, {
      width: `${width * scale}px`,
      height: `${height * scale}px`,
    });
  }

  // In fractions of the canvas.
  placeOf({ clientX, clientY }: PointerEvent): [number, number] {
    const box = this.canvas.getBoundingClientRect();
    return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  }
}
