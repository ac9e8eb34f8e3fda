// The shapes of the data that Rust hands over; `content.rs`, `excerpt.rs` and `replay.rs` say what
// the fields mean. Only the type checker reads this file.

/** @typedef {{report: Results} | {solved: Exhibit}} Content */

/** @typedef {{about: string, repeat: Copyable, results: Judged[]}} Results */
/** @typedef {{shown: string, exact: string}} Copyable */

/**
 * @typedef {object} Judged
 * @property {string} solution
 * @property {string} verdict
 * @property {string} summary
 * @property {Cause[]} causes
 * @property {string[]} notes
 * @property {Excerpt} compiler
 * @property {?Copyable} saved
 * @property {Exhibit[]} exhibits
 */

/** @typedef {{id: string, summary: string, fix: string, probes: number}} Cause */

/**
 * @typedef {object} Exhibit
 * @property {string} label
 * @property {string} about
 * @property {Excerpt} input
 * @property {?string} clipboard
 * @property {?Diff} outputs
 * @property {string} detail
 * @property {Excerpt} stderr
 * @property {?Replay} replay
 */

/** @typedef {{expected: Excerpt, actual: Excerpt}} Diff */
/** @typedef {{lines: Line[], total: number}} Excerpt */
/** @typedef {{number: number, text: string, mark: ?string, rest: string, changed: boolean}} Line */

/**
 * @typedef {object} Replay
 * @property {number[][]} sea
 * @property {Place} start
 * @property {Record<number, string[]>} standings
 * @property {Course} right
 * @property {?Departure} mistaken
 * @property {?string} agrees
 */

/** @typedef {[row: number, column: number]} Place */
/** @typedef {{course: Course, source: string, meal: number, rule: string}} Departure */
/** @typedef {{size: number, meals: Trip[], answer: string}} Course */

/**
 * @typedef {object} Trip
 * @property {Place} cell
 * @property {number} fish
 * @property {string} distance
 * @property {string} time
 * @property {number} size
 * @property {Place[]} path
 * @property {Place[]} nearest
 */
