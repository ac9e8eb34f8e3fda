// Checks that nothing is cut off, covered or too small, on a phone and on a laptop.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FULL, PHONE, TIE, WALLED_IN, bench, click, solved, text } from "./fixtures.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} selector
 */
function boxes(page, selector) {
  const all = page.locator(selector);
  return all.evaluateAll((found) => found.map((it) => it.getBoundingClientRect().toJSON()));
}

/**
 * Whether any of these elements holds more than it shows.
 * @param {Page} page
 * @param {string} selector
 */
function overflows(page, selector) {
  const all = page.locator(selector);
  return all.evaluateAll((found) => found.some((it) => it.scrollWidth > it.clientWidth + 1));
}

test("nothing is wider than a phone", async () => {
  for (const grid of [WALLED_IN, FULL]) {
    const page = await bench.open(solved(grid, "bug:unreachable-zero"), PHONE);
    assert.equal(await page.evaluate(() => document.body.scrollWidth), PHONE.viewport.width);
    await page.getByRole("button", { name: "Next step" }).tap();
    assert.equal(await text(page, ".right .time dd"), "1 s");
  }
});

test("the theme and the motion follow the system, and the theme can be switched", async () => {
  const page = await bench.open(solved(TIE), { colorScheme: "dark", reducedMotion: "reduce" });
  /** @type {(selector: string, property: string) => Promise<string>} */
  const style = (selector, property) =>
    page
      .locator(selector)
      .evaluate((it, name) => getComputedStyle(it).getPropertyValue(name), property);
  const red = async () => Number((await style("body", "background-color")).match(/\d+/));
  assert.ok((await red()) < 64);
  await click(page, "Light / dark");
  assert.ok((await red()) > 192);
  await click(page, "Next step");
  assert.equal(await style(".shark", "transition-duration"), "0s");
});

test("on a narrow phone the headings and the counters are whole", async () => {
  const small = `6\n9${" 1".repeat(5)}\n${`1${" 1".repeat(5)}\n`.repeat(5)}`;
  for (const width of [360, 344, 320]) {
    for (const grid of [small, FULL]) {
      const viewport = { width, height: 740 };
      const page = await bench.open(solved(grid, "bug:shark-not-moved"), { ...PHONE, viewport });
      await page.getByRole("button", { name: "End" }).tap();
      assert.ok(!(await overflows(page, ".lane header, .lane h3, .counters, .counters dd")));
      assert.equal(await page.evaluate(() => document.body.scrollWidth), width);
    }
  }
});

test("on a low laptop the first difference brings the boards into view, uncovered", async () => {
  const viewport = { width: 1366, height: 650 };
  for (const grid of [TIE, FULL]) {
    const page = await bench.open(solved(grid, "bug:grows-late"), { viewport });
    const isUncovered = async () => {
      const [[controls], seas] = [await boxes(page, ".transport"), await boxes(page, ".sea")];
      return seas.every((sea) => sea.top >= controls.bottom || sea.bottom <= controls.top);
    };
    assert.ok(await isUncovered());
    await click(page, "first difference");
    assert.ok(await isUncovered());
    for (const { top, bottom } of await boxes(page, ".transport, .sea, .caption")) {
      assert.ok(top >= 0 && bottom <= viewport.height + 1, `${top} to ${bottom}`);
    }
  }
});

test("on a phone the first difference scrolls to the boards", async () => {
  const page = await bench.open(bench.report("check bug:queue-order-left"), PHONE);
  await page.keyboard.press("d");
  for (const { top, bottom } of await boxes(page, ".sea")) {
    assert.ok(top >= 0 && bottom <= PHONE.viewport.height, `${top} to ${bottom}`);
  }
});

test("the numbers of meals on the largest board can be read, and stay in their cells", async () => {
  for (const [options, least] of /** @type {const} */ ([
    [{}, 13],
    [PHONE, 10],
  ])) {
    const page = await bench.open(solved(FULL, "bug:grows-late"), options);
    await page.keyboard.press("End");
    const [sea] = await boxes(page, ".sea");
    const numbers = page.locator(".right .sea .order");
    const units = await numbers.last().evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
    assert.ok((units / 2000) * sea.width >= least, `${units} in ${sea.width}`);
    const widths = (await boxes(page, ".right .sea .order")).map(({ width }) => width);
    assert.ok(Math.max(...widths) <= sea.width / 20);
  }
});

test("another problem's input uses the width, and line numbers stand apart", async () => {
  const files = {
    "wide.py": "print(*range(100, 130))\n",
    "one.py": "print(1)\n",
    "minus.py": "print(-1)\n",
  };
  const command = "check minus.py --generator wide.py --reference one.py --cases 1";
  const page = await bench.open(
    bench.report(`${command} --shrink-time 1ms --explain-time 0`, files),
  );
  const [[main], [input]] = [await boxes(page, "main"), await boxes(page, ".input")];
  assert.equal(input.width, main.width);
  const margin = await page.locator(".diff .mistaken .line").evaluate((line) => {
    const { content, backgroundColor, marginRight } = getComputedStyle(line, "::before");
    return { content, isShaded: backgroundColor !== "rgba(0, 0, 0, 0)", marginRight };
  });
  assert.deepEqual(margin, { content: '"1"', isShaded: true, marginRight: "10px" });
});
