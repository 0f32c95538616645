// A figure of the page as an SVG file that needs no style sheet. Slide programs read little CSS,
// so everything becomes an attribute.
import { element } from "../../dom";

const SVG = "http://www.w3.org/2000/svg";
const XLINK = "http://www.w3.org/1999/xlink";
const MARGIN = 10;
const ENLARGED_SIDE = 1024;
// Of a figure's own units, so that it arrives on a slide at a useful size.
const SLIDE_SCALE = 3;

export async function decoded(src: string): Promise<HTMLImageElement> {
  const picture = element("img", { src });
  await picture.decode();
  return picture;
}

export const svgAddress = (text: string): string =>
  `data:image/svg+xml,${encodeURIComponent(text)}`;

function svgElement(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

// Other programs smooth a small picture, which would blur the very texels that it shows.
async function enlargeCells(image: SVGImageElement): Promise<void> {
  const cells = await decoded(image.href.baseVal);
  const scale = Math.ceil(ENLARGED_SIDE / Math.max(cells.width, cells.height));
  const canvas = element("canvas", { width: cells.width * scale, height: cells.height * scale });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) context.imageSmoothingEnabled = false;
  context?.drawImage(cells, 0, 0, canvas.width, canvas.height);
  image.removeAttribute("href");
  image.setAttributeNS(XLINK, "xlink:href", canvas.toDataURL());
}

async function standAlone(figure: SVGSVGElement, file: SVGElement): Promise<string> {
  const { color, fontWeight } = getComputedStyle(figure);
  const title = svgElement("title", {});
  title.textContent = figure.getAttribute("aria-label");
  file.prepend(title);
  file.setAttribute("font-family", "Helvetica, Arial, sans-serif");
  file.setAttribute("font-weight", fontWeight);
  for (const mark of figure.querySelectorAll(":scope > :not(.region)")) {
    const copy = file.appendChild(mark.cloneNode(true) as SVGElement);
    for (const { name, value } of [...copy.attributes]) {
      if (value === "currentColor") copy.setAttribute(name, color);
      if (/^(data-|aria-|role|tabindex|class|style)/.test(name)) copy.removeAttribute(name);
    }
    const style = getComputedStyle(mark);
    if (!style.paintOrder.startsWith("stroke")) continue;
    const halo = copy.cloneNode(true) as SVGElement;
    for (const name of ["stroke", "stroke-width", "stroke-linejoin"])
      halo.setAttribute(name, style.getPropertyValue(name));
    copy.before(halo);
  }
  await Promise.all([...file.querySelectorAll("image")].map(enlargeCells));
  return new XMLSerializer().serializeToString(file);
}

// In the page's theme, on its paper.
export function figureFile(figure: SVGSVGElement): Promise<string> {
  // Labels may hang outside the figure's own box.
  const boxes = [figure.viewBox.baseVal, figure.getBBox()];
  const x = Math.floor(Math.min(...boxes.map((box) => box.x))) - MARGIN;
  const y = Math.floor(Math.min(...boxes.map((box) => box.y))) - MARGIN;
  const width = Math.ceil(Math.max(...boxes.map((box) => box.x + box.width))) + MARGIN - x;
  const height = Math.ceil(Math.max(...boxes.map((box) => box.y + box.height))) + MARGIN - y;
  const file = svgElement("svg", {
    viewBox: `${x} ${y} ${width} ${height}`,
    width: SLIDE_SCALE * width,
    height: SLIDE_SCALE * height,
  });
  const fill = getComputedStyle(figure.closest("#bench .card, #panel") ?? figure).backgroundColor;
  file.append(svgElement("rect", { x, y, width, height, fill }));
  return standAlone(figure, file);
}

// The marks over the scene, on nothing.
export function overlayFile(
  overlay: SVGSVGElement,
  width: number,
  height: number,
): Promise<string> {
  const viewBox = overlay.getAttribute("viewBox") ?? "";
  return standAlone(
    overlay,
    svgElement("svg", { viewBox, width, height, preserveAspectRatio: "none" }),
  );
}
