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
 * @property {?Meal} meal The one that the shark is on its way to, unless it waits or has stopped.
 * @property {Step[]} ahead What is left of that way.
 */

class Timeline {
  /** @type {Moment[]} */
  moments = [];
  /** The frame in which each meal is chosen, and then the last frame. @type {number[]} */
  choices = [];

  /** @param {Route[]} routes */
  constructor(routes) {
    this.meals = Math.max(...routes.map((route) => route.meals.length));
    for (let meal = 0; meal <= this.meals; meal++) {
      const steps = Math.max(1, ...routes.map((route) => route.meals[meal]?.steps.length ?? 0));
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
 * @param {Route} route
 * @param {Place} start
 * @param {Moment} moment
 * @returns {Scene}
 */
function sceneAt(route, start, moment) {
  const { step } = moment;
  const meal = route.meals.at(moment.meal);
  const hasArrived = meal && step >= Math.max(1, meal.steps.length);
  const eaten = Math.min(route.meals.length, moment.meal + (hasArrived ? 1 : 0));
  const { cell, size, time } = route.meals[eaten - 1] ?? { ...route, cell: start, time: "0" };
  if (!meal || hasArrived) return { place: cell, size, eaten, time, meal: null, ahead: [] };

  // If a solver counts other seconds than its steps, they are added when it arrives.
  const seconds = meal.distance === `${meal.steps.length}` ? step : 0;
  return {
    place: meal.steps[step - 1]?.to ?? cell,
    size,
    eaten,
    time: `${BigInt(time) + BigInt(seconds)}`,
    meal,
    ahead: meal.steps.slice(step),
  };
}
