// Anisotropic filtering is each GPU's own, so it is judged by its error against the ground truth.
import assert from "node:assert/strict";
import { test } from "node:test";
import { closePage, launch, openPage } from "./browser.mjs";

for (const rasteriser of ["SwiftShader", "llvmpipe"]) {
  test(`on ${rasteriser}, error falls as anisotropy rises, and EWA halves trilinear's`, async (context) => {
    const browser = await launch(rasteriser);
    context.after(() => browser.close());
    const page = await openPage(
      browser,
      "lesson=anisotropy&texture=checker&pitch=12&distance=1.2&pixel=4&measure=all",
    );
    const rows = await page
      .locator("#bench tr:has(button)")
      .evaluateAll((all) =>
        all.map(({ cells }) => [cells[1].textContent, Number(cells[2].textContent)]),
      );
    const rmse = (name) => rows.find(([label]) => label.startsWith(name))[1];
    context.diagnostic(rows.join("; "));
    assert.ok(
      rmse("Trilinear") > rmse("2×") && rmse("2×") > rmse("4×") && rmse("4×") > rmse("16×"),
    );
    assert.ok(rmse("EWA") <= rmse("Trilinear") / 2);
    assert.equal(/simulates/.test(await page.textContent("#notices")), rasteriser === "llvmpipe");
    await closePage(page);
  });
}
