// Steps through the pages that the command line writes, and checks what they show.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { Workbench } from "./workbench.js";

/** @typedef {import("playwright-core").Page} Page */

const bench = await Workbench.start();
after(() => bench.stop());
afterEach(async () => {
  await bench.closePages();
  assert.deepEqual(bench.complaints.splice(0), []);
});

/** The shark ties between two fish, grows, and then eats a fish that it first swam through. */
const TIE = "3\n0 0 1\n0 9 2\n1 3 0\n";
/** The fish in the far corner is walled in. */
const WALLED_IN = "3\n9 2 2\n2 2 3\n1 3 1\n";
const FULL = `20\n9${" 1".repeat(19)}\n${`1${" 1".repeat(19)}\n`.repeat(19)}`;
const MARKUP = "</script><!--<img src=x onerror=alert(1)> 상어";
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/**
 * @param {string} grid
 * @param {string} solver
 */
function solved(grid, solver = "") {
  return bench.report(`solve grid.in${solver && ` --solver ${solver}`}`, { "grid.in": grid });
}

/**
 * @param {Page} page
 * @param {string} selector
 */
async function text(page, selector) {
  return (await page.locator(selector).allInnerTexts()).join("\n").replaceAll("\u00a0", " ");
}

/**
 * Size, meals and time.
 * @param {Page} page
 */
function counters(page, route = "right") {
  return page.locator(`.lane.${route} dd`).allInnerTexts();
}

/**
 * What the cells of the right route's board are, row by row.
 * @param {Page} page
 */
function standings(page) {
  const tiles = page.locator(".lane.right .tile");
  return tiles.evaluateAll((all) => all.map((tile) => tile.dataset.state).join(" "));
}

/**
 * @param {Page} page
 * @param {string} name
 */
function click(page, name) {
  return page.getByRole("button", { name }).click();
}

test("each step shows the counters, the standings and the tie", async () => {
  const page = await bench.open(solved(TIE));
  assert.equal(await text(page, "h1"), "The answer is 9");
  assert.deepEqual(await counters(page), ["2", "0/3", "0 s"]);
  assert.equal(await standings(page), "water water edible water water passable edible wall water");
  assert.match(await text(page, ".caption"), /^Meal 1 at \(0, 2\).*\nTied: \(0, 2\), \(2, 0\)\.$/);
  assert.equal(await page.locator(".sea .tie").count(), 2);

  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await counters(page), ["2", "0/3", "1 s"]);
  assert.equal(await page.getByRole("img", { name: "Shark of size 2 at (0, 1)" }).count(), 1);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await counters(page), ["2", "1/3", "2 s"]);
  assert.equal(await page.locator(".sea .tie").count(), 0);

  await page.keyboard.press("Shift+ArrowRight");
  assert.deepEqual(await counters(page), ["3", "2/3", "6 s"]);
  assert.equal(await standings(page), "water water eaten water water edible eaten passable water");
  await page.keyboard.press("End");
  assert.equal(await text(page, ".caption"), "Stops after 3 meals and 9 s.");
  await page.keyboard.press("Home");
  assert.equal(await standings(page), "water water edible water water passable edible wall water");
});

test("the buttons and the slider move as the keys do", async () => {
  const page = await bench.open(solved(TIE));
  const moves = [
    ["Next meal", "2 s"],
    ["Next step", "3 s"],
    ["End", "9 s"],
    ["Previous step", "8 s"],
    ["Previous meal", "6 s"],
    ["Start", "0 s"],
  ];
  for (const [name, time] of moves) {
    await click(page, name);
    assert.equal(await text(page, ".time dd"), time, name);
  }
  await page.getByRole("slider").click();
  assert.match(await text(page, ".time dd"), /^[45] s$/);
  await page.getByRole("slider").fill("7");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await text(page, ".time dd"), "6 s");
});

test("a mistaken route may jump, and count a negative distance", async () => {
  const page = await bench.open(solved(WALLED_IN, "bug:unreachable-minus-one"));
  assert.equal(await text(page, ".answers dd"), "2\n5");
  assert.match(await text(page, ".parting"), /part at meal 1\.\nIt goes to \(2, 2\)/);
  assert.match(await text(page, ".mistaken .caption"), /no way there, counted as -1 s/);
  assert.equal(await page.locator(".mistaken .leap").count(), 1);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await counters(page, "mistaken"), ["2", "1/8", "-1 s"]);
  await page.keyboard.press("End");
  assert.equal(await text(page, ".time dd"), "2 s\n5 s");
});

test("a check opens at the first difference, on the shrunk grid and on the original", async () => {
  const command = "check bug:queue-order-left --seed 1 --no-stored --size 6..8";
  const page = await bench.open(bench.report(command));
  assert.equal(await text(page, ".badge"), "WA");
  assert.match(await text(page, ".cause"), /queue-order-left/);

  const sides = [];
  for (const input of ["Shrunk", "Original"]) {
    await click(page, input);
    const meal = (await text(page, ".parting b")).match(/meal (\d+)/)?.[1];
    const captions = await page.locator(".caption b").allInnerTexts();
    assert.match(captions[0], new RegExp(`^Meal ${meal} at`));
    assert.notEqual(captions[0], captions[1]);

    for (const jump of [() => page.keyboard.press("d"), () => click(page, "first difference")]) {
      await page.keyboard.press("End");
      const times = await text(page, ".time dd");
      assert.equal(times.replaceAll(" s", ""), await text(page, ".answers dd"));
      await jump();
      assert.deepEqual(await page.locator(".caption b").allInnerTexts(), captions);
    }
    sides.push(await page.locator(".right .columns span").count());
  }
  assert.ok(sides[0] < sides[1], `${sides}`);
});

test("the input is copied to the letter, with or without the clipboard API", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  for (const grid of [TIE, WALLED_IN]) {
    const page = await bench.open(solved(grid), { permissions });
    if (grid === WALLED_IN) await page.evaluate("delete Clipboard.prototype.writeText");
    await click(page, "Copy the input");
    await page.getByText("Copied").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), grid);
  }
});

test("399 meals play, pause and run to the end", async () => {
  const page = await bench.open(solved(FULL));
  await page.keyboard.press("Space");
  await page.locator('.sea [data-state="eaten"]').first().waitFor();
  await click(page, "Pause");
  await page.getByLabel("Speed").selectOption("64");
  await click(page, "Play");
  await page.getByText("The end").waitFor();
  assert.equal(await text(page, ".meals dd"), "399/399");
  assert.equal(await page.locator('.sea [data-state="eaten"]').count(), 399);
  assert.equal(await page.getByRole("button", { name: "Play" }).count(), 1);
});

test("a program's own trace is replayed, and its words stay text", async () => {
  const program = `import sys
print("meal 2 0", ${JSON.stringify(`${MARKUP}\u001b[1m\u2028`)}, sep="\\n", file=sys.stderr)
print(${JSON.stringify(MARKUP)})
`;
  const name = "<b>상어.py";
  const files = { [name]: program };
  const page = await bench.open(bench.report(`check ${name} --seed 1 --no-stored --size 3`, files));
  assert.equal(await text(page, "h1"), name);
  assert.ok((await text(page, ".diff .mistaken .line")).includes(MARKUP));
  assert.equal(await text(page, ".said .line"), `meal 2 0\n${MARKUP}\\x1b[1m\\u{2028}`);
  await click(page, "Original");
  assert.equal(await text(page, ".lane.mistaken code"), "your trace");
  assert.equal(await page.locator("img").count(), 0);
});

test("several solutions are listed, and the first failure is open", async () => {
  const command = "check scan broken.py bug:unreachable-minus-one --seed 1 --cases 50";
  const page = await bench.open(bench.report(command, { "broken.py": "def (:\n" }));
  assert.equal(await text(page, ".solutions .badge"), "AC\nCE\nWA");
  assert.match(await text(page, ".said"), /SyntaxError/);
  await click(page, "bug:unreachable-minus-one");
  assert.equal(await page.locator(".lane").count(), 2);
  await click(page, "scan");
  assert.match(await text(page, ".headline"), /evidence, not proof/);
  assert.equal(await page.locator(".lane").count(), 0);
});

test("another problem shows the input, the first difference and stderr", async () => {
  const files = {
    "gen.py": "print(7)\n",
    "ref.py": "for i in range(1, 100001): print(i)\n",
    "sol.py": `import sys
for i in range(1, 100001): print(-i if i == 54321 else i)
print("debugging", file=sys.stderr)
`,
  };
  const command = "check sol.py --generator gen.py --reference ref.py --seed 1 --cases 1";
  const page = await bench.open(bench.report(command, files));
  assert.equal(await page.locator(".input .listing").count(), 1);
  assert.equal(await text(page, ".diff mark"), "54321\n-54321");
  assert.match(await text(page, ".diff .gap"), /54,316 lines left out/);
  assert.equal(await text(page, ".said .line"), "debugging");
  assert.equal(await page.locator(".player").count(), 0);
});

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
