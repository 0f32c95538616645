// What axe-core finds, and what does not fit. Open the page with `before: axe.source`.
import { settle } from "./browser.mjs";

export const PROJECTOR = { viewport: { width: 1024, height: 768 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

// The results are sifted in the page, since carrying them all out takes as long as finding them.
export const faultsOf = (page, parts = "html") =>
  page.evaluate(async (context) => {
    const { violations } = await axe.run(context, { reporter: "no-passes", selectors: false });
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
    const overflows = [document.documentElement, ...document.querySelectorAll("#work, #panel")]
      .filter((pane) => pane.scrollWidth > Math.min(pane.clientWidth, screen.width) + 1)
      .map((pane) => `${pane.id || "the page"} scrolls sideways`);
    return [...serious, ...overflows];
  }, parts);

// Light on a projector and dark on a phone, starting with the one that the page is in.
export async function faultsInBothThemes(page, name, parts) {
  const settings = [
    ["light", PROJECTOR],
    ["dark", PHONE],
  ];
  if (page.viewportSize().width === PHONE.viewport.width) settings.reverse();
  const faults = [];
  for (const [colorScheme, { viewport }] of settings) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await settle(page);
    for (const fault of await faultsOf(page, parts))
      faults.push(`${name}, ${colorScheme}: ${fault}`);
  }
  return faults;
}
