// The cards that hold text: the input, the outputs, the cause, and whatever a program said.

/* exported inputCard, answersCard, diffCard, causeCard, notesCard, textCard, isBrief */

/** An output of one line this short is shown as a large figure. */
const BRIEF_LENGTH = 11;

/**
 * @param {string} kind
 * @param {string} title
 * @param {Child} action
 * @param {Child[]} body
 */
function card(kind, title, action, ...body) {
  const header = html("header", {}, html("h2", {}, title), action);
  return html("section", { class: `card ${kind}`, "aria-label": title }, header, ...body);
}

/** @param {Exhibit} exhibit */
function inputCard({ input, clipboard, about }) {
  return card(
    "input",
    "Input",
    clipboard !== null && copyButton("input", clipboard),
    listing(input),
    about && html("p", { class: "aside" }, about),
    clipboard === null && html("p", { class: "aside" }, "It is too long to copy from this page."),
  );
}

/** @param {Diff} outputs */
function isBrief({ expected, actual }) {
  return [expected, actual].every(
    (text) => text.total <= 1 && firstLine(text).length <= BRIEF_LENGTH,
  );
}

/** @param {Excerpt} excerpt */
function firstLine({ lines: [line] }) {
  return line ? `${line.text}${line.mark ?? ""}${line.rest}`.trim() : "";
}

/** @param {Diff} outputs */
function answersCard({ expected, actual }) {
  /** @type {(kind: string, name: string, text: string) => HTMLElement} */
  const figure = (kind, name, text) =>
    html(
      "div",
      { class: kind },
      html("dt", {}, name),
      html("dd", {}, text || html("i", {}, "nothing")),
    );
  const [wanted, got] = [firstLine(expected), firstLine(actual)];
  return html(
    "dl",
    { class: "card answers" },
    figure("right", "Expected", wanted),
    figure(wanted === got ? "right" : "mistaken", "Actual", got),
  );
}

/** @param {Diff} outputs */
function diffCard({ expected, actual }) {
  /** @type {(kind: string, name: string, excerpt: Excerpt) => HTMLElement} */
  const side = (kind, name, excerpt) =>
    html("div", { class: kind }, html("h3", {}, name), listing(excerpt, "numbered"));
  const sides = [side("right", "Expected", expected), side("mistaken", "Actual", actual)];
  return card("diff", "Output", null, html("div", { class: "sides" }, ...sides));
}

/**
 * @param {Cause} cause
 * @param {number} rank
 */
function causeCard({ id, summary, fix, probes }, rank) {
  const evidence = ` gave the same answer on ${counted(probes, "input")}.`;
  return card(
    "cause",
    rank === 0 ? "Likely cause" : "Also fits",
    null,
    html("p", { class: "summary" }, summary),
    fix && html("p", { class: "fix" }, html("b", {}, "Fix"), " ", fix),
    probes > 0 &&
      html("p", { class: "aside" }, "The known mistake ", html("code", {}, id), evidence),
  );
}

/** @param {string[]} notes */
function notesCard(notes) {
  return (
    notes.length > 0 && card("notes", "Notes", null, ...notes.map((note) => html("p", {}, note)))
  );
}

/**
 * @param {string} title
 * @param {Excerpt} excerpt
 */
function textCard(title, excerpt) {
  return excerpt.total > 0 && card("said", title, null, listing(excerpt));
}

/**
 * @param {Excerpt} excerpt
 * @param {string} style
 */
function listing({ lines, total }, style = "") {
  const gap = (/** @type {number} */ count) =>
    count > 0 && html("div", { class: "gap" }, `⋯ ${counted(count, "line")} left out`);
  const rows = lines.flatMap((line, index) => [
    gap(line.number - (lines[index - 1]?.number ?? 0) - 1),
    listedLine(line),
  ]);
  return html(
    "div",
    { class: `listing ${style}`, tabindex: 0 },
    ...rows,
    gap(total - (lines.at(-1)?.number ?? 0)),
    total === 0 && html("div", { class: "gap" }, "nothing"),
  );
}

/** @param {Line} line */
function listedLine({ number, text, mark, rest, changed }) {
  const marked = mark !== null && html("mark", {}, mark || html("i", {}, "ends here"));
  const attributes = { class: changed ? "line changed" : "line", "data-number": number };
  return html("div", attributes, html("span", {}, text, marked, rest));
}
