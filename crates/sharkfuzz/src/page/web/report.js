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
 * Beside a replay, the facts stand in a narrow column. Without one, they share the whole width.
 * @param {CaseView} view
 * @param {Child[]} findings What holds for the solution, whichever input is on show.
 * @param {Child[]} source
 */
function caseView(view, findings, source) {
  const { outputs, replay, detail } = view;
  const hasFigures = outputs && replay && isBrief(outputs);
  const results = [
    outputs && !hasFigures && diffCard(outputs),
    textCard("output", word("output"), view.output, "numbered"),
    textCard("dialogue", word("dialogue"), view.dialogue, "numbered"),
    opinionsCard(view.opinions),
  ];
  const stderr = textCard("said", word("stderr"), view.stderr);
  const replayed = replacePlayer(replay);
  const [facts, events, below] = replayed
    ? [[hasFigures && answersCard(outputs), ...findings], [replayed, ...results, stderr], []]
    : [[], results, [...findings, stderr]];
  return [
    detail && html("p", { class: "detail" }, ...prose(detail)),
    html(
      "div",
      { class: replayed ? "case replayed" : "case" },
      html("div", { class: "facts" }, inputCard(view), ...facts),
      html("div", { class: "events" }, ...events),
    ),
    ...below,
    ...source,
    view.saved && copyable(word("saved-as"), word("copy-path"), view.saved),
  ];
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

/** @param {CaseView} view */
function caseLabel({ label, replay }) {
  return [label, replay && html("small", {}, ` ${replay.sea.length}×${replay.sea.length}`)];
}

/** @param {ResultView} result */
function resultView({ solution, verdict, summary, causes, notes, compiler, source, cases }) {
  const findings = [...causes.map(causeCard), notesCard(notes)];
  const code = source ? sourceCards(source) : [];
  const body = html("div", { class: "stack" }, replacePlayer(null), ...findings);
  const show = (/** @type {CaseView} */ view) => fill(body, ...caseView(view, findings, code));
  const tabs = cases.length > 0 ? chooser(cases, cases[0], caseLabel, show) : [];
  const group = { class: "tabs", role: "group", "aria-label": word("inputs") };
  return [
    headline(badge(verdict), solution, summary, tabs.length > 1 && html("div", group, ...tabs)),
    textCard("said", word("compiler"), compiler),
    body,
  ];
}

/** @param {Results} report */
function reportView({ results, error, repeat }) {
  const first = results.find(({ verdict }) => verdict !== "AC") ?? results.at(0);
  if (!first) return [html("p", {}, word("no-solution"))];
  const body = html("div", { class: "stack" });
  const label = (/** @type {ResultView} */ { verdict, solution, summary }) => [
    badge(verdict),
    html("b", {}, solution),
    html("span", { class: "sentence" }, summary),
  ];
  const rows = chooser(results, first, label, (result) => fill(body, ...resultView(result)));
  return [
    rows.length > 1 &&
      html("nav", { class: "card solutions", "aria-label": word("solutions") }, ...rows),
    body,
    error && html("p", { class: "detail" }, ...prose(error)),
    repeat.exact && copyable(word("repeat-with"), word("copy-command"), repeat),
  ];
}

/** @param {Solved} solved */
function solvedView({ title, summary, case: view }) {
  return [headline(null, title, summary, null), ...caseView(view, [], [])];
}

function switchTheme() {
  const { style } = document.documentElement;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || preferred) === "dark" ? "light" : "dark";
}

function start() {
  const byId = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  const { page } = CONTENT;
  fill(byId("about"), "report" in page && page.report.about);
  fill(byId("main"), ...("report" in page ? reportView(page.report) : solvedView(page.solved)));
  fill(byId("theme"), word("theme")).addEventListener("click", switchTheme);
  listenToKeys(() => player);
}

start();
