// The page's data, and its fixed words in the language of the report.

/* exported CONTENT, word */

/** @type {Content} */
const CONTENT = JSON.parse(document.getElementById("content")?.textContent ?? "");

/**
 * The message `page-ID`. Rust finds the ids by reading these scripts, so `id` must be
 * written out in the call.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
function word(id, values = {}) {
  return CONTENT.words[id].replace(/\{\$(\w+)\}/g, (_, name) => `${values[name]}`);
}
