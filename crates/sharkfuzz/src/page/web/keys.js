// The keys that drive the replay, wherever the user has last clicked.

/* exported listenToKeys, keyHelp */

/** @param {() => ?Player} current The replay on show. */
function listenToKeys(current) {
  // A control that was reached with Tab keeps its own keys. One that was clicked does not.
  let isTabbing = false;
  document.addEventListener("pointerdown", () => (isTabbing = false));
  document.addEventListener("keydown", (event) => {
    isTabbing ||= event.key === "Tab";
    const player = current();
    const action = player && actionFor(event, player);
    if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
    const control = event.target instanceof HTMLElement && event.target;
    if (control && control.matches(event.key === " " ? "button, select, summary" : "select")) {
      if (isTabbing) return;
      // Otherwise the browser would still press the control when the key comes up.
      control.blur();
    }
    if (control && control.matches(".listing") && canScroll(control, event.key)) return;
    event.preventDefault();
    action();
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Player} player
 */
function actionFor({ key, code, shiftKey }, player) {
  const move = (/** @type {number} */ by) => (shiftKey ? player.skip(by) : player.step(by));
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    " ": () => player.toggle(),
    ArrowLeft: () => move(-1),
    ArrowRight: () => move(1),
    Home: () => player.seek(0),
    End: () => player.seek(Infinity),
    d: () => player.seekDivergence(),
  };
  // The key's place counts too, so that D works while the keyboard types Korean.
  return code === "KeyD" ? actions.d : actions[key];
}

/**
 * @param {HTMLElement} box
 * @param {string} key
 */
function canScroll(box, key) {
  if (key.startsWith("Arrow")) return box.scrollWidth > box.clientWidth;
  return ["Home", "End"].includes(key) && box.scrollHeight > box.clientHeight;
}

/** @param {boolean} hasDivergence */
function keyHelp(hasDivergence) {
  const keys = [
    [word("key-space"), word("key-play")],
    ["← →", word("key-step")],
    ["Shift ← →", word("key-meal")],
    ["Home End", word("key-ends")],
    ...(hasDivergence ? [["D", word("key-difference")]] : []),
  ];
  const items = keys.map(([key, action]) => html("li", {}, html("kbd", {}, key), action));
  return html("ul", { class: "keys", "aria-label": word("keys") }, ...items);
}
