// The grid as one route leaves it: fish, the trip ahead and the shark.
//
// These are three layers, so that a step repaints little: the fish change only at a meal, and the
// shark glides by a transform.

/* exported Board, legend */

/** The side of a cell in the drawing's units. A cell's shapes are drawn around its centre. */
const CELL = 100;
/** Above this side, cells are so small that digits matter more than shapes. */
const ROOMY_SIDE = 9;
const SLIM_FISH =
  "m34 0c-6-15-18-23-31-23c-12 0-21 7-26 17l-13-10q5 16 0 32l13-10c5 10 14 17 26 17c13 0 25-8 31-23z";
const PLUMP_FISH =
  "m43 0c-7-23-23-35-39-35c-16 0-27 11-33 26l-16-15q6 24 0 48l16-15c6 15 17 26 33 26c16 0 32-12 39-35z";

/** @typedef {{from: Place, border: Place, to: Place, by: Place}} Stroke */

class Board {
  /**
   * @param {Replay} replay
   * @param {Route} route
   */
  constructor(replay, route) {
    const side = replay.sea.length;
    const isDense = side > ROOMY_SIDE;
    this.standings = replay.standings;
    this.side = side;
    this.rim = replay.rim;
    this.place = replay.start;
    this.tiles = replay.sea.flatMap((fishes, row) =>
      fishes.map((fish, column) => {
        const meal = route.meals.findIndex(({ cell }) => isSame(cell, [row, column])) + 1;
        return { fish, meal, element: tile([row, column], { fish, meal }, isDense) };
      }),
    );

    const span = side + 2 * this.rim;
    const corner = -CELL * (this.rim + 0.5);
    const viewBox = `${corner} ${corner} ${span * CELL} ${span * CELL}`;
    const numbers = () => Array.from({ length: span }, (_, index) => `${index - this.rim}`);
    const axis = (/** @type {string} */ name) =>
      html("div", { class: name }, ...numbers().map((number) => html("span", {}, number)));
    this.marks = svg("svg", { class: "marks", viewBox });
    this.size = svg("text");
    this.shark = html("div", { class: "shark" }, swatch(svg("use", { href: "#shark" }), this.size));
    const fishes = svg("svg", { viewBox }, ...this.tiles.map(({ element }) => element));
    this.element = html(
      "div",
      { class: isDense ? "board dense" : "board", role: "img", style: `--side:${span}` },
      axis("columns"),
      axis("rows"),
      html("div", { class: "sea" }, fishes, this.marks, this.shark),
    );
  }

  /**
   * @param {Scene} scene
   * @param {number} glideMs How long the shark takes to get there.
   */
  show(scene, glideMs) {
    const standings = this.standings[scene.size];
    for (const { fish, meal, element } of this.tiles) {
      const state = meal > 0 && meal <= scene.eaten ? "eaten" : standings[fish];
      if (element.dataset.state !== state) element.dataset.state = state;
    }
    fill(this.marks, ...(scene.meal ? tripMarks(scene, scene.meal, this.side) : []));

    const [[row, column], [lastRow, lastColumn]] = [scene.place, this.place];
    const heading = scene.ahead[0]?.by[1] || Math.sign(column - lastColumn);
    if (heading !== 0) this.shark.classList.toggle("leftward", heading < 0);
    // A shark that glided over several cells would cut through walls.
    const isNear = Math.abs(row - lastRow) <= 1 && Math.abs(column - lastColumn) <= 1;
    this.shark.style.transitionDuration = `${isNear ? glideMs : 0}ms`;
    this.shark.style.transform = `translate(${(column + this.rim) * 100}%, ${(row + this.rim) * 100}%)`;
    this.size.textContent = `${scene.size}`;
    this.place = scene.place;

    const [edible, passable, walls] = ["edible", "passable", "wall"].map(
      (state) => this.tiles.filter(({ element }) => element.dataset.state === state).length,
    );
    const facts = { size: scene.size, row, column, edible, passable, walls };
    this.element.ariaLabel = word("board", facts);
  }
}

/**
 * The way ahead, the fish that are truly nearest, and the one that this shark goes for.
 * @param {Scene} scene
 * @param {Meal} meal
 * @param {number} side
 */
function tripMarks({ place, ahead }, meal, side) {
  const isTie = meal.nearest.length > 1;
  const strokes = ahead.flatMap((step, index) =>
    strokesOf(step, ahead[index - 1]?.to ?? place, side),
  );
  return [
    ahead.length > 0 ? wake(strokes) : leap(place, meal.cell),
    at(meal.cell, outline("target")),
    ...meal.nearest.map((cell) => at(cell, nearestMark(isTie, isSame(cell, meal.cell)))),
    ...strokes.map(arrow),
  ];
}

/**
 * The line of one step. One that wraps round the grid has two: out over one edge, and in over the
 * opposite one.
 * @param {Step} step
 * @param {Place} here
 * @param {number} side
 * @returns {Stroke[]}
 */
function strokesOf({ to, by }, here, side) {
  /** @type {(place: Place, times: number) => Place} */
  const moved = ([row, column], times) => [row + times * by[0], column + times * by[1]];
  const [from, border] = [moved(to, -1), moved(to, -0.5)];
  const isWrap = !isSame(from, here) && from.some((index) => index < 0 || index >= side);
  if (!isWrap) return [{ from, border, to, by }];
  const exit = moved(here, 0.5);
  return [
    { from: here, border: exit, to: exit, by },
    { from: border, border, to, by },
  ];
}

/**
 * A band along the way, as far as the border of its last cell.
 * @param {Stroke[]} strokes
 */
function wake(strokes) {
  const lines = strokes.map(({ from, border, to }, index) => {
    const goesOn = index > 0 && isSame(from, strokes[index - 1].to);
    return `${goesOn ? "" : `M${centre(from)}`}L${centre(index + 1 < strokes.length ? to : border)}`;
  });
  return svg("path", { class: "wake", d: lines.join("") });
}

/**
 * An arrowhead on the border between two cells, where it hides no digit.
 * @param {Stroke} stroke
 */
function arrow({ border, by }) {
  const degrees = (Math.atan2(by[0], by[1]) * 180) / Math.PI;
  const head = svg("path", { d: "M-7-12L10 0L-7 12Z", transform: `rotate(${degrees})` });
  return at(border, svg("g", { class: "arrow" }, head));
}

/**
 * An arc to a cell that no legal way leads to.
 * @param {Place} from
 * @param {Place} to
 */
function leap(from, to) {
  const [[x, y], [endX, endY]] = [centre(from), centre(to)];
  const [dx, dy] = [endX - x, endY - y];
  // Stop short of the fish, and bend to one side.
  const reach = 1 - (0.3 * CELL) / Math.max(CELL, Math.hypot(dx, dy));
  const d = `M${x} ${y}q${dx / 2 + dy / 6} ${dy / 2 - dx / 6} ${dx * reach} ${dy * reach}`;
  return svg("path", { class: "leap", d });
}

/**
 * @param {boolean} isTie
 * @param {boolean} isTarget
 */
function nearestMark(isTie, isTarget) {
  const badge = [svg("circle", { r: 11 }), svg("path", { d: "M-5-3H5M-5 3H5" })];
  return svg(
    "g",
    { class: "nearest" },
    !isTarget && outline("candidate"),
    isTie && svg("g", { class: "tie" }, ...badge),
  );
}

/**
 * All that a cell can show; the style sheet picks the parts by `data-state`. It is placed by its
 * coordinates, because hundreds of transforms would slow every frame.
 * @param {Place} place
 * @param {{fish: number, meal: number}} contents `meal` numbers the first meal here, or is 0.
 * @param {boolean} isDense
 */
function tile(place, { fish, meal }, isDense) {
  const [x, y] = centre(place);
  const fishShape = isDense ? PLUMP_FISH : SLIM_FISH;
  // On a dense board the number is as tall as its cell allows, and is set narrow to fit.
  /** @type {Attributes} */
  const fit =
    isDense && meal > 9
      ? { textLength: meal > 99 ? 82 : 68, lengthAdjust: "spacingAndGlyphs" }
      : {};
  return svg(
    "g",
    { class: "tile" },
    svg("rect", { x: x - 47, y: y - 47, width: 94, height: 94, rx: 12 }),
    fish > 0 && svg("path", { class: "fish", d: `M${x} ${y}${fishShape}` }),
    fish > 0 && svg("text", { class: "size", x: x + 3, y }, `${fish}`),
    meal > 0 && svg("text", { class: "order", x, y, ...fit }, `${isDense ? "" : "#"}${meal}`),
  );
}

/** @param {string} kind */
function outline(kind) {
  return svg("rect", { class: kind, x: -45, y: -45, width: 90, height: 90, rx: 11 });
}

/**
 * A drawing of one cell.
 * @param {Child[]} shapes
 */
function swatch(...shapes) {
  const viewBox = `${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`;
  return svg("svg", { viewBox, "aria-hidden": "true" }, ...shapes);
}

function legend() {
  const sample = (/** @type {string} */ state) =>
    withAttributes(tile([0, 0], { fish: 1, meal: 1 }, false), { "data-state": state });
  /** @type {[string, SVGElement][]} */
  const keys = [
    [word("edible"), sample("edible")],
    [word("passable"), sample("passable")],
    [word("wall"), sample("wall")],
    [word("next-meal"), outline("target")],
    [word("nearest"), nearestMark(true, false)],
    [word("eaten"), sample("eaten")],
  ];
  const items = keys.map(([name, drawing]) => html("li", {}, swatch(drawing), name));
  return html("ul", { class: "legend", "aria-label": word("legend") }, ...items);
}

/**
 * @param {Place} place
 * @param {SVGElement} shape
 */
function at(place, shape) {
  shape.setAttribute("transform", `translate(${centre(place)})`);
  return shape;
}

/** @param {Place} place */
function centre([row, column]) {
  return [column * CELL, row * CELL];
}

/**
 * @param {Place} one
 * @param {Place} other
 */
function isSame(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}
