// The frames of a replay, and where a shark is in each.
//
// Routes keep pace meal by meal, not second by second, so that their choices can be compared: the
// shark with the shorter trip waits at its fish for the other.

/* exported Timeline, sceneAt */

/**
 * `step` steps into the trip to meal number `meal`, from 0. Step 0 is the moment of choice.
 * @typedef {{meal: number, step: number}} Moment
 */

/**
 * One route at one moment.
 * @typedef {object} Scene
 * @property {Place} place
 * @property {number} size
 * @property {number} eaten
 * @property {string} time
 * @property {?Trip} trip The trip under way, unless the shark waits or has stopped.
 * @property {Place[]} ahead What is left of that trip's path.
 */

class Timeline {
  /** @type {Moment[]} */
  moments = [];
  /** The frame in which each meal is chosen, and then the last frame. @type {number[]} */
  choices = [];

  /** @param {Course[]} courses */
  constructor(courses) {
    this.meals = Math.max(...courses.map((course) => course.meals.length));
    for (let meal = 0; meal <= this.meals; meal++) {
      const steps = Math.max(1, ...courses.map((course) => course.meals[meal]?.path.length ?? 0));
      this.choices.push(this.moments.length);
      for (let step = 0; step < steps; step++) this.moments.push({ meal, step });
    }
    this.last = this.moments.length - 1;
  }

  /** @param {number} frame */
  choiceBefore(frame) {
    return this.choices.findLast((choice) => choice < frame) ?? 0;
  }

  /** @param {number} frame */
  choiceAfter(frame) {
    return this.choices.find((choice) => choice > frame) ?? this.last;
  }
}

/**
 * @param {Course} course
 * @param {Place} start
 * @param {Moment} moment
 * @returns {Scene}
 */
function sceneAt(course, start, { meal, step }) {
  const trip = course.meals.at(meal);
  const hasArrived = trip && step >= Math.max(1, trip.path.length);
  const eaten = Math.min(course.meals.length, hasArrived ? meal + 1 : meal);
  const { cell, size, time } = course.meals[eaten - 1] ?? { ...course, cell: start, time: "0" };
  if (!trip || hasArrived) return { place: cell, size, eaten, time, trip: null, ahead: [] };

  // Seconds that do not match the steps are booked on arrival.
  const seconds = trip.distance === `${trip.path.length}` ? step : 0;
  return {
    place: trip.path[step - 1] ?? cell,
    size,
    eaten,
    time: `${BigInt(time) + BigInt(seconds)}`,
    trip,
    ahead: trip.path.slice(step),
  };
}
