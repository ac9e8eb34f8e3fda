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

class Board {
  /**
   * @param {Replay} replay
   * @param {Course} course
   */
  constructor(replay, course) {
    const side = replay.sea.length;
    const isDense = side > ROOMY_SIDE;
    const fishShape = isDense ? PLUMP_FISH : SLIM_FISH;
    this.standings = replay.standings;
    this.column = replay.start[1];
    this.tiles = replay.sea.flatMap((fishes, row) =>
      fishes.map((fish, column) => {
        const meal = course.meals.findIndex(({ cell }) => isSame(cell, [row, column])) + 1;
        return { fish, meal, element: tile([row, column], { fish, meal }, fishShape) };
      }),
    );

    const viewBox = `${-CELL / 2} ${-CELL / 2} ${side * CELL} ${side * CELL}`;
    const axis = (/** @type {string} */ name) =>
      html("div", { class: name }, ...replay.sea.map((_, index) => html("span", {}, `${index}`)));
    this.marks = svg("svg", { class: "marks", viewBox });
    this.size = svg("text");
    this.shark = html("div", { class: "shark" }, swatch(svg("use", { href: "#shark" }), this.size));
    const fishes = svg("svg", { viewBox }, ...this.tiles.map(({ element }) => element));
    this.element = html(
      "div",
      { class: isDense ? "board dense" : "board", role: "img" },
      axis("columns"),
      axis("rows"),
      html("div", { class: "sea" }, fishes, this.marks, this.shark),
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const standings = this.standings[scene.size];
    for (const { fish, meal, element } of this.tiles) {
      const state = meal > 0 && meal <= scene.eaten ? "eaten" : standings[fish];
      if (element.dataset.state !== state) element.dataset.state = state;
    }
    fill(this.marks, ...(scene.trip ? tripMarks(scene, scene.trip) : []));

    const [row, column] = scene.place;
    const heading = column - this.column || (scene.ahead[0]?.[1] ?? column) - column;
    if (heading !== 0) this.shark.classList.toggle("leftward", heading < 0);
    this.column = column;
    this.shark.style.transform = `translate(${column * 100}%, ${row * 100}%)`;
    this.size.textContent = `${scene.size}`;

    const count = (/** @type {string} */ state) =>
      `${this.tiles.filter(({ element }) => element.dataset.state === state).length} ${state}`;
    const fishes = ["edible", "passable", "wall"].map(count).join(", ");
    this.element.ariaLabel = `Shark of size ${scene.size} at (${row}, ${column}). Fish: ${fishes}.`;
  }
}

/**
 * The way ahead, the fish that are truly nearest, and the one that this shark goes for.
 * @param {Scene} scene
 * @param {Trip} trip
 */
function tripMarks({ place, ahead }, trip) {
  const way = [place, ...ahead];
  const isTie = trip.nearest.length > 1;
  return [
    ahead.length > 0 ? wake(way) : leap(place, trip.cell),
    at(trip.cell, outline("target")),
    ...trip.nearest.map((cell) => at(cell, nearestMark(isTie, isSame(cell, trip.cell)))),
    ...ahead.map((cell, index) => arrow(way[index], cell)),
  ];
}

/**
 * A band along the way, as far as the border of its last cell.
 * @param {Place[]} way
 */
function wake(way) {
  const end = between(way[way.length - 2], way[way.length - 1]);
  return svg("polyline", { class: "wake", points: way.with(-1, end).map(centre).join(" ") });
}

/**
 * An arrowhead on the border between two neighbours, where it hides no digit.
 * @param {Place} from
 * @param {Place} to
 */
function arrow(from, to) {
  const degrees = (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;
  const head = svg("path", { d: "M-7-12L10 0L-7 12Z", transform: `rotate(${degrees})` });
  return at(between(from, to), svg("g", { class: "arrow" }, head));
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
 * @param {string} fishShape
 */
function tile(place, { fish, meal }, fishShape) {
  const [x, y] = centre(place);
  return svg(
    "g",
    { class: "tile" },
    svg("rect", { x: x - 47, y: y - 47, width: 94, height: 94, rx: 12 }),
    fish > 0 && svg("path", { class: "fish", d: `M${x} ${y}${fishShape}` }),
    fish > 0 && svg("text", { class: "size", x: x + 3, y }, `${fish}`),
    meal > 0 && svg("text", { class: "order", x, y }, `#${meal}`),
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
    withAttributes(tile([0, 0], { fish: 1, meal: 1 }, SLIM_FISH), { "data-state": state });
  /** @type {[string, SVGElement][]} */
  const keys = [
    ["Edible", sample("edible")],
    ["Passable", sample("passable")],
    ["Wall", sample("wall")],
    ["Next meal", outline("target")],
    ["Nearest, or tied", nearestMark(true, false)],
    ["Eaten, in order", sample("eaten")],
  ];
  const items = keys.map(([name, drawing]) => html("li", {}, swatch(drawing), name));
  return html("ul", { class: "legend", "aria-label": "Legend" }, ...items);
}

/**
 * @param {Place} place
 * @param {SVGElement} shape
 */
function at(place, shape) {
  shape.setAttribute("transform", `translate(${centre(place)})`);
  return shape;
}

/**
 * @param {Place} one
 * @param {Place} other
 * @returns {Place}
 */
function between(one, other) {
  return [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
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
