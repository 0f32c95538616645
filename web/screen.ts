// Sizes the canvas so that each of its pixels is a whole number of the display's.
import { byId } from "./dom";

export class Screen {
  readonly canvas = byId<HTMLCanvasElement>("canvas");
  private readonly room = byId("scene");
  private size = [0, 0];
  private fittedPixel = 0;

  constructor(onResize: () => void) {
    let measured = "";
    const measure = (): void => {
      const { width, height } = this.room.getBoundingClientRect();
      const size = [width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
      const now = `${size},${devicePixelRatio}`;
      if (now === measured) return;
      this.size = size;
      this.fittedPixel = 0;
      if (measured) onResize();
      measured = now;
    };
    measure();
    new ResizeObserver(measure).observe(this.room);
    addEventListener("resize", measure);
    // Before the context exists, since resizing one is slow.
    this.fit(1);
  }

  fit(pixel: number): void {
    if (pixel === this.fittedPixel) return;
    this.fittedPixel = pixel;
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
