// The replay: the routes side by side, and the buttons and the slider that move through them.

/* exported Player */

const STEP_MS = 400;
const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** By default, a long replay runs at the least speed that ends it within this time. */
const LONGEST_REPLAY_MS = 60_000;
/** Above this side, two boards do not fit beside each other on a phone. */
const NARROW_SIDE = 6;

/** Those that move point backwards; the style sheet mirrors them after the play button. */
const ICONS = {
  limit: "M5 5h2.5v14H5zM19 5v14L8.5 12z",
  meal: "M12 6v12l-9-6zM21 6v12l-9-6z",
  step: "M15.5 5l1.8 1.8L12.1 12l5.2 5.2-1.8 1.8-7-7z",
  play: "M8 4.5v15L20 12z",
  pause: "M6.5 5h4v14h-4zM13.5 5h4v14h-4z",
};

class Player {
  frame = 0;
  /** The pending animation frame while it plays, or else 0. */
  animation = 0;

  /** @param {Replay} replay */
  constructor(replay) {
    const { right, mistaken } = replay;
    this.lanes = [new Lane(replay, right, null)];
    if (mistaken) this.lanes.push(new Lane(replay, mistaken.route, mistaken.source));
    this.timeline = new Timeline(this.lanes.map((lane) => lane.route));
    this.divergence = mistaken && this.timeline.choices[mistaken.meal];

    const { last } = this.timeline;
    this.slider = html("input", { type: "range", max: last, "aria-label": word("slider") });
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.speed = speedChoice(last);
    this.position = html("span", { class: "position" });
    this.playButton = button({ class: "play", title: word("play-or-pause") }, () => this.toggle());
    const lanes = this.lanes.map((lane) => lane.element);
    const boards = html("div", { class: "lanes", style: `--side:${replay.sea.length}` }, ...lanes);
    boards.classList.toggle("wide", replay.sea.length > NARROW_SIDE);
    this.stage = html("div", { class: "stage" }, this.transport(), boards);
    this.element = html(
      "section",
      { class: "card player", "aria-label": word("replay") },
      this.comparison(replay),
      this.stage,
      traceHint(replay),
      html("footer", {}, legend(), keyHelp(mistaken !== null)),
    );
    this.seek(this.divergence ?? 0);
  }

  /** @param {Replay} replay */
  comparison({ mistaken, agrees }) {
    if (!mistaken) return agrees && html("p", { class: "agrees" }, agrees);
    return html(
      "div",
      { class: "divergence" },
      html("p", {}, html("b", {}, mistaken.title), " ", mistaken.rule),
      button({ title: "D" }, () => this.seekDivergence(), word("go-to-difference")),
    );
  }

  transport() {
    /** @type {(name: string, key: string, shape: string, action: () => void) => HTMLElement} */
    const control = (name, key, shape, action) =>
      button({ "aria-label": name, title: `${name} (${key})` }, action, icon(shape));
    const share = (this.divergence ?? 0) / Math.max(1, this.timeline.last);
    const flag =
      this.divergence !== null && html("span", { class: "flag", style: `--at:${share}` });
    return html(
      "div",
      { class: "transport" },
      html(
        "div",
        { class: "buttons" },
        control(word("start"), "Home", ICONS.limit, () => this.seek(0)),
        control(word("previous-meal"), "Shift ←", ICONS.meal, () => this.skip(-1)),
        control(word("previous-step"), "←", ICONS.step, () => this.step(-1)),
        this.playButton,
        control(word("next-step"), "→", ICONS.step, () => this.step(1)),
        control(word("next-meal"), "Shift →", ICONS.meal, () => this.skip(1)),
        control(word("end"), "End", ICONS.limit, () => this.seek(Infinity)),
      ),
      html("div", { class: "scrubber" }, flag, this.slider),
      this.position,
      this.speed,
    );
  }

  /** @param {number} direction */
  step(direction) {
    this.seek(this.frame + direction);
  }

  /** @param {number} direction */
  skip(direction) {
    const { timeline, frame } = this;
    this.seek(direction < 0 ? timeline.choiceBefore(frame) : timeline.choiceAfter(frame));
  }

  seekDivergence() {
    if (this.divergence === null) return;
    this.seek(this.divergence);
    this.stage.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} frame */
  seek(frame) {
    this.pause();
    this.show(frame);
  }

  toggle() {
    if (this.animation) this.pause();
    else this.play();
  }

  play() {
    this.show(this.frame === this.timeline.last ? 0 : this.frame);
    let [then, due] = [performance.now(), 0.5];
    const tick = (/** @type {number} */ now) => {
      // A hidden tab gets no frames, and must not catch up when it is shown again.
      due += (Math.min(Math.max(now - then, 0), STEP_MS) / STEP_MS) * Number(this.speed.value);
      then = now;
      if (due >= 1) this.show(this.frame + Math.floor(due));
      due %= 1;
      if (this.frame === this.timeline.last) this.pause();
      else this.animation = requestAnimationFrame(tick);
    };
    this.animation = requestAnimationFrame(tick);
    this.showPlaying(true);
  }

  pause() {
    cancelAnimationFrame(this.animation);
    this.animation = 0;
    this.showPlaying(false);
  }

  /** @param {boolean} isPlaying */
  showPlaying(isPlaying) {
    fill(this.playButton, icon(isPlaying ? ICONS.pause : ICONS.play));
    this.playButton.ariaLabel = isPlaying ? word("pause") : word("play");
    // A screen reader follows single steps, but cannot keep up with a replay.
    for (const lane of this.lanes) lane.caption.ariaLive = isPlaying ? "off" : "polite";
  }

  /** @param {number} wanted */
  show(wanted) {
    const { last, meals, moments } = this.timeline;
    const frame = Math.min(Math.max(wanted, 0), last);
    const stepMs = STEP_MS / (this.animation ? Number(this.speed.value) : 2);
    const glideMs = Math.abs(frame - this.frame) === 1 ? stepMs : 0;
    this.frame = frame;
    const moment = moments[frame];
    for (const lane of this.lanes) lane.show(moment, glideMs);
    const meal = moment.meal + 1;
    const position = frame === last ? word("the-end") : word("position", { meal, meals });
    this.position.textContent = position;
    this.slider.value = `${frame}`;
    this.slider.ariaValueText =
      moment.step > 0 ? word("position-step", { meal, meals, step: moment.step }) : position;
    this.slider.style.setProperty("--done", `${frame / Math.max(1, last)}`);
  }
}

/** @param {number} frames */
function speedChoice(frames) {
  const options = SPEEDS.map((speed) => html("option", { value: speed }, `${speed}×`));
  const select = html("select", { "aria-label": word("speed") }, ...options);
  const suits = (/** @type {number} */ speed) =>
    speed >= 1 && (frames * STEP_MS) / speed <= LONGEST_REPLAY_MS;
  select.value = `${SPEEDS.find(suits) ?? SPEEDS.at(-1)}`;
  return select;
}

/** @param {Replay} replay */
function traceHint({ hint }) {
  if (!hint) return null;
  const line = [html("code", {}, hint.statement), copyButton(word("copy-trace"), hint.statement)];
  return html("div", { class: "hint" }, html("p", {}, hint.about), html("div", {}, ...line));
}

/** @param {string} shape */
function icon(shape) {
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: shape }));
}
