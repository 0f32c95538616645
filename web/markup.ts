// Brings the DOM into line with the core's JsonML. Elements are reused, so focus and drags survive.
// Text only ever becomes text nodes.
import { element } from "./dom";
import type { Markup } from "./report";

const SVG = "http://www.w3.org/2000/svg";
const applied = new WeakMap<Element, Record<string, string | number>>();

// "COLUMNS RRGGBBAA…", as figure_cells writes it.
function cellsPicture(cells: string): string {
  const [count, hex = ""] = cells.split(" ");
  const bytes = new Uint8ClampedArray(hex.length / 2);
  for (let i = 0; i < bytes.length; i++)
    bytes[i] = Number.parseInt(hex.slice(2 * i, 2 * i + 2), 16);
  const picture = new ImageData(bytes, Number(count));
  const canvas = element("canvas", { width: picture.width, height: picture.height });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(picture, 0, 0);
  return canvas.toDataURL();
}

function setAttributes(target: Element, attributes: Record<string, string | number>): void {
  const old = applied.get(target) ?? {};
  for (const name in old) if (!(name in attributes)) target.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (old[name] === value) continue;
    if (name === "data-cells") target.setAttribute("href", cellsPicture(`${value}`));
    else target.setAttribute(name, `${value}`);
    if (name === "data-swatch") (target as HTMLElement).style.background = `${value}`;
  }
  applied.set(target, attributes);
}

function fits(node: Node, item: Markup): boolean {
  if (typeof item === "string") return node instanceof Text;
  return (
    node instanceof Element &&
    node.localName === item[0] &&
    applied.get(node)?.["data-act"] === item[1]["data-act"]
  );
}

function create(parent: Element, item: Markup): ChildNode {
  if (typeof item === "string") return new Text();
  const inSvg = item[0] === "svg" || parent.namespaceURI === SVG;
  const made = inSvg ? document.createElementNS(SVG, item[0]) : document.createElement(item[0]);
  // A card may scroll sideways, which a keyboard can do only to what has its focus.
  if (parent.id === "bench") made.tabIndex = 0;
  return made;
}

export function patchChildren(parent: Element, items: Markup[]): void {
  const spare = [...parent.childNodes];
  let previous: ChildNode | null = null;
  for (const item of items) {
    // Only a handle is worth a search. Anything else takes the next node if that suits it.
    const isHandle = typeof item !== "string" && item[1]["data-act"];
    const at = isHandle
      ? spare.findIndex((old) => fits(old, item))
      : spare[0] && fits(spare[0], item)
        ? 0
        : -1;
    const skipped = spare.splice(0, at + 1);
    const node: ChildNode = skipped.pop() ?? create(parent, item);
    for (const old of skipped) old.remove();
    if (at < 0) parent.insertBefore(node, previous ? previous.nextSibling : parent.firstChild);
    if (typeof item === "string") {
      if (node.nodeValue !== item) node.nodeValue = item;
    } else {
      const [, attributes, ...children] = item;
      setAttributes(node as Element, attributes);
      patchChildren(node as Element, children);
    }
    previous = node;
  }
  for (const old of spare) old.remove();
}
