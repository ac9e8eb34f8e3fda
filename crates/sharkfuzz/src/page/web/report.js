// Lays out the page from its data, and switches between solutions and between their inputs.

/** The replay on show, which gets the keys. @type {?Player} */
let player = null;

/** @param {?Replay} replay */
function replacePlayer(replay) {
  player?.pause();
  player = replay && new Player(replay);
  return player?.element;
}

/**
 * Buttons of which one is pressed at a time.
 * @template T
 * @param {T[]} choices
 * @param {T} first
 * @param {(choice: T) => Child[]} label
 * @param {(choice: T) => void} show
 */
function chooser(choices, first, label, show) {
  const choose = (/** @type {T} */ chosen) => {
    buttons.forEach((element, index) => (element.ariaPressed = `${choices[index] === chosen}`));
    show(chosen);
  };
  const buttons = choices.map((choice) => button({}, () => choose(choice), ...label(choice)));
  choose(first);
  return buttons;
}

/**
 * The facts in a narrow column, and beside them what happened.
 * @param {Exhibit} exhibit
 * @param {Child[]} findings What holds for the solution, whichever input is on show.
 */
function exhibitView(exhibit, findings) {
  const { outputs, replay, detail, stderr } = exhibit;
  const hasFigures = outputs && replay && isBrief(outputs);
  return html(
    "div",
    { class: "exhibit" },
    detail && html("p", { class: "detail" }, detail),
    html(
      "div",
      { class: "facts" },
      inputCard(exhibit),
      hasFigures && answersCard(outputs),
      ...findings,
    ),
    html(
      "div",
      { class: "events" },
      replacePlayer(replay),
      outputs && !hasFigures && diffCard(outputs),
      textCard("Standard error", stderr),
    ),
  );
}

/** @param {string} verdict */
function badge(verdict) {
  return html("span", { class: verdict === "AC" ? "badge passed" : "badge" }, verdict);
}

/**
 * @param {Child} sign
 * @param {string} title
 * @param {string} summary
 * @param {Child} choices
 */
function headline(sign, title, summary, choices) {
  document.title = `${title} · sharkfuzz`;
  const words = html("div", {}, html("h1", {}, title), html("p", { class: "sentence" }, summary));
  return html("div", { class: "headline" }, sign, words, choices);
}

/**
 * @param {string} name
 * @param {string} what
 * @param {Copyable} text
 */
function copyable(name, what, { shown, exact }) {
  const parts = [html("span", {}, name), html("code", {}, shown), copyButton(what, exact)];
  return html("div", { class: "copyable" }, ...parts);
}

/** @param {Exhibit} exhibit */
function exhibitLabel({ label, replay }) {
  return [label, replay && html("small", {}, ` ${replay.sea.length}×${replay.sea.length}`)];
}

/** @param {Judged} result */
function resultView({ solution, verdict, summary, causes, notes, compiler, saved, exhibits }) {
  const findings = [...causes.map(causeCard), notesCard(notes)];
  const body = html("div", { class: "stack" }, replacePlayer(null), ...findings);
  const show = (/** @type {Exhibit} */ exhibit) => fill(body, exhibitView(exhibit, findings));
  const tabs = exhibits.length > 0 ? chooser(exhibits, exhibits[0], exhibitLabel, show) : [];
  const choices = html("div", { class: "tabs", role: "group", "aria-label": "Inputs" }, ...tabs);
  return [
    headline(badge(verdict), solution, summary, tabs.length > 1 && choices),
    textCard("Compiler", compiler),
    body,
    saved && copyable("Saved as", "path", saved),
  ];
}

/** @param {Results} report */
function reportView({ results, repeat }) {
  const first = results.find(({ verdict }) => verdict !== "AC") ?? results.at(0);
  if (!first) return [html("p", {}, "No solution was checked.")];
  const body = html("div", { class: "stack" });
  const label = (/** @type {Judged} */ { verdict, solution, summary }) => [
    badge(verdict),
    html("b", {}, solution),
    html("span", { class: "sentence" }, summary),
  ];
  const rows = chooser(results, first, label, (result) => fill(body, ...resultView(result)));
  return [
    rows.length > 1 && html("nav", { class: "card solutions", "aria-label": "Solutions" }, ...rows),
    body,
    repeat.exact && copyable("Repeat with", "command", repeat),
  ];
}

/** @param {Exhibit} exhibit */
function solvedView(exhibit) {
  const { right, sea } = /** @type {Replay} */ (exhibit.replay);
  const summary = `${counted(right.meals.length, "meal")} on a ${sea.length}×${sea.length} grid`;
  return [headline(null, `The answer is ${right.answer}`, summary, null), exhibitView(exhibit, [])];
}

function switchTheme() {
  const { style } = document.documentElement;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || preferred) === "dark" ? "light" : "dark";
}

function start() {
  const byId = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {Content} */
  const content = JSON.parse(byId("content").textContent ?? "");
  fill(byId("about"), "report" in content && content.report.about);
  fill(
    byId("main"),
    ...("report" in content ? reportView(content.report) : solvedView(content.solved)),
  );
  byId("theme").addEventListener("click", switchTheme);
  document.addEventListener("keydown", (event) => player?.press(event));
}

start();
