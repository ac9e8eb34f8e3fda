// One route in the replay: its counters, its board, and a caption that says what happens now.

/* exported Lane */

/** A caption names no more tied fish than this. */
const MOST_NAMED = 4;

class Lane {
  /**
   * @param {Replay} replay
   * @param {Course} course
   * @param {?string} source Where a mistaken route comes from; `null` for the right one.
   */
  constructor(replay, course, source) {
    this.course = course;
    this.start = replay.start;
    this.board = new Board(replay, course);
    this.counters = { size: html("dd"), meals: html("dd"), time: html("dd") };
    this.caption = html("p", { class: "caption" });

    const [kind, sign, title] =
      source === null ? ["right", "✓", "Right route"] : ["mistaken", "✕", "Mistaken route"];
    const counters = Object.entries(this.counters).map(([name, value]) =>
      html("div", { class: name }, html("dt", {}, name), value),
    );
    this.element = html(
      "section",
      { class: `lane ${kind}`, "aria-label": title, style: `--side:${replay.sea.length}` },
      html(
        "header",
        {},
        html("h3", {}, html("span", { class: "sign", "aria-hidden": "true" }, sign), title),
        source && html("code", { title: source }, source),
      ),
      html("dl", { class: "counters" }, ...counters),
      this.board.element,
      this.caption,
    );
  }

  /** @param {Moment} moment */
  show(moment) {
    const scene = sceneAt(this.course, this.start, moment);
    this.board.show(scene);
    this.counters.size.textContent = `${scene.size}`;
    fill(this.counters.meals, `${scene.eaten}`, html("small", {}, `/${this.course.meals.length}`));
    fill(this.counters.time, scene.time, html("small", {}, " s"));
    const [lead, rest] = scene.trip ? tripWords(scene, scene.trip) : restWords(scene, this.course);
    fill(this.caption, html("b", {}, lead), ` ${rest}`);
  }
}

/**
 * @param {Scene} scene
 * @param {Trip} trip
 */
function tripWords(scene, trip) {
  const food = trip.fish > 0 ? `a size-${trip.fish} fish` : "no fish";
  const steps = trip.path.length;
  const isStill = isSame(scene.place, trip.cell);
  const way = steps > 0 || isStill ? `${counted(steps, "step")} away` : "with no way there";
  const count = trip.distance === `${steps}` && steps > 0 ? "" : `, counted as ${trip.distance} s`;
  const growth = trip.size === scene.size ? "" : ` Then its size is ${trip.size}.`;
  return [
    `Meal ${scene.eaten + 1} at ${placeName(trip.cell)}:`,
    `${food}, ${way}${count}.${growth}${nearestWords(trip)}`,
  ];
}

/** @param {Trip} trip */
function nearestWords({ nearest, cell }) {
  if (nearest.every((other) => isSame(other, cell))) return "";
  const names = nearest.slice(0, MOST_NAMED).map(placeName).join(", ");
  const more = nearest.length > MOST_NAMED ? ` and ${nearest.length - MOST_NAMED} more` : "";
  return nearest.length > 1 ? `\nTied: ${names}${more}.` : `\nNearest: ${names}.`;
}

/**
 * @param {Scene} scene
 * @param {Course} course
 */
function restWords({ eaten, place, time }, course) {
  if (eaten < course.meals.length) return [`Meal ${eaten}`, `was at ${placeName(place)}.`];
  const answer = course.answer === time ? "" : `, but answers ${course.answer}`;
  return ["Stops", `after ${counted(eaten, "meal")} and ${time} s${answer}.`];
}

/** @param {Place} place */
function placeName([row, column]) {
  return `(${row},\u00a0${column})`;
}
