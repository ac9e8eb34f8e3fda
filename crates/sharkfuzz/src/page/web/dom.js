// Making elements. A string always becomes a text node, so nothing that a user wrote is parsed.

/* exported html, svg, button, copyButton, fill, withAttributes, prose */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number>} Attributes */

const COPY_NOTICE_MS = 1500;

/**
 * Replaces the children of `parent`, leaving out the absent ones.
 * @template {Element} E
 * @param {E} parent
 * @param {Child[]} children
 */
function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
  return parent;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function html(tag, attributes = {}, ...children) {
  return fill(withAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(withAttributes(element, attributes), ...children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {string} name
 * @param {string} text
 */
function copyButton(name, text) {
  const notice = html("span", { "aria-live": "polite" }, word("copy"));
  const press = async () => {
    notice.textContent = (await copy(text)) ? word("copied") : word("cannot-copy");
    setTimeout(() => (notice.textContent = word("copy")), COPY_NOTICE_MS);
  };
  return button({ class: "copy", "aria-label": name }, press, notice);
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard API.
    const supply = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }
}

/**
 * A sentence, with what stands between backticks set as code.
 * @param {string} text
 */
function prose(text) {
  return text
    .split(/`([^`\n]+)`/)
    .map((part, index) => (index % 2 ? html("code", {}, part) : part));
}
