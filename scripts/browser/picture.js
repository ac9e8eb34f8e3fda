// Takes the README's picture: two routes at their first difference.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

import { Workbench } from "./workbench.js";

const PICTURE = fileURLToPath(new URL("../../docs/replay.png", import.meta.url));
const GRID = `5
4 1 2 4 0
1 0 0 5 5
3 1 4 1 0
1 4 0 9 2
0 0 1 1 4
`;

const bench = await Workbench.start();
try {
  const command = "solve grid.in --solver bug:queue-order-left";
  const page = await bench.open(bench.report(command, { "grid.in": GRID }), {
    viewport: { width: 1280, height: 1000 },
  });
  assert.equal(await page.locator(".lane").count(), 2, "The routes no longer part on this grid.");
  await page.locator(".player").screenshot({ path: PICTURE });
} finally {
  await bench.stop();
}
