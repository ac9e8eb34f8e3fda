// One route in the replay: its counters, its board, and a caption that says what happens now.

/* exported Lane */

class Lane {
  /**
   * @param {Replay} replay
   * @param {Route} route
   * @param {?string} source Where a mistaken route comes from; `null` for the right one.
   */
  constructor(replay, route, source) {
    this.route = route;
    this.start = replay.start;
    this.board = new Board(replay, route);
    this.counters = { size: html("dd"), meals: html("dd"), time: html("dd") };
    this.caption = html("p", { class: "caption" });

    const [kind, sign, title] =
      source === null
        ? ["right", "✓", word("right-route")]
        : ["mistaken", "✕", word("mistaken-route")];
    const names = { size: word("size"), meals: word("meals"), time: word("time") };
    const counters = /** @type {const} */ (["size", "meals", "time"]).map((name) =>
      html("div", { class: name }, html("dt", {}, names[name]), this.counters[name]),
    );
    this.element = html(
      "section",
      { class: `lane ${kind}`, "aria-label": title },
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

  /**
   * @param {Moment} moment
   * @param {number} glideMs
   */
  show(moment, glideMs) {
    const scene = sceneAt(this.route, this.start, moment);
    this.board.show(scene, glideMs);
    this.counters.size.textContent = `${scene.size}`;
    fill(this.counters.meals, `${scene.eaten}`, html("small", {}, `/${this.route.meals.length}`));
    fill(this.counters.time, scene.time, html("small", {}, ` ${word("seconds")}`));
    const [lead, rest] = scene.meal?.caption ?? [this.restingCaption(scene), ""];
    fill(this.caption, html("b", {}, lead), rest && ` ${rest}`);
  }

  /** @param {Scene} scene */
  restingCaption({ eaten }) {
    const { meals, ending } = this.route;
    return eaten < meals.length ? meals[eaten - 1].afterwards : ending;
  }
}
