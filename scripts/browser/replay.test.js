// Steps through the replay of Baby Shark, and checks what it shows.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  FULL,
  MARKUP,
  TIE,
  WALLED_IN,
  bench,
  click,
  counters,
  solved,
  standings,
  text,
} from "./fixtures.js";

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
  assert.match(await text(page, ".divergence"), /part at meal 1\.\nIt goes to \(2, 2\)/);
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
    const meal = (await text(page, ".divergence b")).match(/meal (\d+)/)?.[1];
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

test("the keys drive the replay after a click on any control", async () => {
  const page = await bench.open(solved(WALLED_IN, "bug:unreachable-minus-one"));
  const controls = await page.locator("button, select, .listing").all();
  assert.ok(controls.length > 10);
  for (const control of controls) {
    await page.keyboard.press("Home");
    await control.click();
    if ((await control.getAttribute("aria-label")) === "Speed") await page.keyboard.press("Escape");
    await page.keyboard.press("End");
    assert.equal(await text(page, ".position"), "The end");
    await control.focus();
    await page.keyboard.press("Home");
    await control.focus();
    await page.keyboard.press("ArrowRight");
    assert.equal(await text(page, ".right .time dd"), "1 s");
    await control.focus();
    await page.keyboard.press("Space");
    await page.getByRole("button", { name: "Pause" }).waitFor();
  }
  assert.equal(await page.getByLabel("Speed").inputValue(), "1");
});

test("a button that was reached with Tab is still pressed by Space", async () => {
  const page = await bench.open(solved(TIE));
  await click(page, "Next step");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.deepEqual(await counters(page), ["2", "1/3", "2 s"]);
  assert.equal(await page.getByRole("button", { name: "Play" }).count(), 1);
});

test("a wrong size is shown where the sizes differ, not a step before", async () => {
  const page = await bench.open(solved(TIE, "bug:grows-late"));
  await page.keyboard.press("Home");
  await click(page, "first difference");
  assert.match(await text(page, ".divergence"), /part at meal 2\./);
  assert.equal(await text(page, ".size dd"), "3\n2");
});

test("a shark that steps diagonally, wraps round or leaves the grid is shown doing so", async () => {
  const ways = {
    "diagonal-steps": ["3\n9 0 0\n0 0 0\n0 0 1\n", "(1, 1)", 2],
    "edge-wraps": ["5\n9 0 0 1 0\n" + "0 0 0 0 0\n".repeat(4), "(0, 4)", 3],
    "edge-overrun:top": ["3\n9 3 1\n3 3 3\n0 0 0\n", "(-1, 0)", 4],
  };
  for (const [bug, [grid, firstStep, arrows]] of Object.entries(ways)) {
    const page = await bench.open(solved(`${grid}`, `bug:${bug}`));
    assert.equal(await page.locator(".mistaken .arrow").count(), arrows, bug);
    await page.keyboard.press("ArrowRight");
    const board = page.locator(".mistaken .board");
    assert.ok((await board.getAttribute("aria-label"))?.includes(`at ${firstStep}`), bug);
  }
});

test("a tie in the bottom row is not said to be in the top row", async () => {
  const page = await bench.open(solved("3\n9 0 2\n3 0 0\n1 0 1\n", "bug:queue-order-left"));
  assert.match(await text(page, ".divergence"), /among equals in one row the leftmost wins/);
});

test("a trace that ends in a crash does not stop", async () => {
  const files = {
    "crash.py": 'import sys\nprint("meal 0 2", file=sys.stderr)\nassert input() != "3"\n',
    "tie.in": TIE,
  };
  const command = "shrink crash.py --input tie.in --shrink-time 1ms --explain-time 0";
  const page = await bench.open(bench.report(command, files));
  if (await page.locator(".tabs").count()) await click(page, "Original");
  assert.match(await text(page, ".divergence"), /It crashes before/);
  await page.keyboard.press("End");
  assert.equal(await text(page, ".mistaken .caption"), "Crashes after 1 meal and 2 s.");
});

test("with no mistaken route, the line to paste is shown in the solution's language", async () => {
  const files = { "zero.py": "print(0)\n" };
  const page = await bench.open(bench.report("check zero.py --explain-time 0", files));
  assert.match(await text(page, ".hint code"), /^print\("meal", .*file=sys\.stderr\)$/);
  assert.equal(await (await bench.open(solved(TIE))).locator(".hint").count(), 0);
});
