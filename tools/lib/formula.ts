// TeX as MathML that needs no maths font. Only such a font has italic letters as characters of
// their own, and brackets and roots that stretch, so web/styles/formulas.css supplies those.
import temml from "temml";

const SIDES: Record<string, string> = { prefix: "open", postfix: "close" };
const FENCES: Record<string, string> = {
  "()": "round",
  "[]": "square",
  "⌊⌋": "floor",
  "⌈⌉": "ceiling",
  "{}": "curly",
  "|∣": "bar",
  "‖∥": "double",
};

// It takes no room, and is there for screen readers.
const spoken = (sign: string, style: string): string =>
  `<mo class="spoken ${style}" stretchy="false">${sign}</mo>`;

function drawnFence(whole: string, form: string, sign: string): string {
  const [, shape] = Object.entries(FENCES).find(([signs]) => signs.includes(sign)) ?? [];
  return shape ? spoken(sign, `${SIDES[form]} ${shape}`) : whole;
}

export function formulaHtml(tex: string, displayMode: boolean): string {
  const math = temml
    .renderToString(tex, { displayMode, throwOnError: true })
    .replace(/<mo fence="true" form="(prefix|postfix)" stretchy="true">(.)<\/mo>/g, drawnFence)
    .replace(/ (stretchy="true" )?minsize=/g, ' stretchy="false" minsize=')
    .replaceAll("<msqrt>", `<mrow class="root">${spoken("√", "")}`)
    .replaceAll("</msqrt>", "</mrow>")
    .replace(/<mi>([A-Za-zα-ωϑϕϵ])<\/mi>/g, '<mi class="italic">$1</mi>')
    .replace(/<mi>([𝐀-𝐳])<\/mi>/gu, (_, bold) => `<mi class="bold">${bold.normalize("NFKC")}</mi>`);
  return displayMode ? `<span class="formula" tabindex="0">${math}</span>` : math;
}
