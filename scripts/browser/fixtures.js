// What the test files share: one browser, some grids, and ways to read a page.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";

import { Workbench } from "./workbench.js";

/** @typedef {import("playwright-core").Page} Page */

export const bench = await Workbench.start();
after(() => bench.stop());
afterEach(async () => {
  await bench.closePages();
  assert.deepEqual(bench.complaints.splice(0), []);
});

/** The shark ties between two fish, grows, and then eats a fish that it first swam through. */
export const TIE = "3\n0 0 1\n0 9 2\n1 3 0\n";
/** The fish in the far corner is walled in. */
export const WALLED_IN = "3\n9 2 2\n2 2 3\n1 3 1\n";
export const FULL = `20\n9${" 1".repeat(19)}\n${`1${" 1".repeat(19)}\n`.repeat(19)}`;
export const MARKUP = "</script><!--<img src=x onerror=alert(1)> 상어";
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/**
 * @param {string} grid
 * @param {string} solver
 */
export function solved(grid, solver = "") {
  return bench.report(`solve grid.in${solver && ` --solver ${solver}`}`, { "grid.in": grid });
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export async function text(page, selector) {
  return (await page.locator(selector).allInnerTexts()).join("\n").replaceAll("\u00a0", " ");
}

/**
 * Size, meals and time.
 * @param {Page} page
 */
export function counters(page, route = "right") {
  return page.locator(`.lane.${route} dd`).allInnerTexts();
}

/**
 * What the cells of the right route's board are, row by row.
 * @param {Page} page
 */
export function standings(page) {
  const tiles = page.locator(".lane.right .tile");
  return tiles.evaluateAll((all) => all.map((tile) => tile.dataset.state).join(" "));
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function click(page, name) {
  return page.getByRole("button", { name }).click();
}
