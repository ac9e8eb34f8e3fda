// Put after a function in JavaScript.
/* exported sharkfuzzCall */

/**
 * @param {Function} solution It may be a design class.
 * @param {object} plan
 * @param {string[]} plan.kinds The type of each argument, such as `TreeNode[]`.
 * @param {number[]} plan.trees For a node that is given by its value, the place of its tree. Else -1.
 * @param {number} plan.changed The argument that is the answer, or -1.
 * @param {boolean} plan.returnsLength Whether only so much of that argument is the answer.
 * @param {boolean} plan.hasNodes Whether `null` stands for an empty list or tree.
 * @param {boolean} plan.isNode Whether the answer must be a node, and no array.
 * @param {boolean} plan.isInteger Whether a string of digits stands for its number.
 * @param {boolean} plan.isValue Whether a node stands for its value.
 * @param {{void: string[], truths: string[]}} [plan.methods] Of a design class, by what they return.
 */
function sharkfuzzCall(solution, plan) {
  /** @type {(value: any, kind: string) => unknown} */
  const made = (value, kind) => {
    if (kind === "ListNode") {
      const link = (/** @type {unknown} */ next, /** @type {number} */ val) =>
        Object.assign(new ListNode(val), { next });
      return value.reduceRight(link, null);
    }
    if (kind === "TreeNode") {
      const slots = value.map((/** @type {any} */ val) =>
        val === null ? null : new TreeNode(val),
      );
      let next = 1;
      for (const node of slots) {
        if (node) [node.left, node.right] = [slots[next++] ?? null, slots[next++] ?? null];
      }
      return slots[0] ?? null;
    }
    if (kind === "Node") {
      // In an N-ary tree, each `null` starts the children of the next node.
      /** @type {{val: number, children: unknown[]}[]} */
      const all = [];
      let parent = -1;
      for (const val of value) {
        if (val === null) parent++;
        else if (all.push({ val, children: [] }) > 1) all[Math.max(parent, 0)].children.push(all[all.length - 1]);
      }
      return all[0] ?? null;
    }
    if (!kind.includes("Node")) return value;
    return value.map((/** @type {unknown} */ element) => made(element, kind.slice(0, -2)));
  };

  /** @type {(first: any) => string} */
  const nodes = (first) => {
    const slots = [first];
    for (const node of slots) {
      if (node) slots.push(...("left" in node ? [node.left, node.right] : [node.next]));
      if (slots.length > 2e6) throw new RangeError("the nodes of the answer form a cycle");
    }
    while (!slots[slots.length - 1]) slots.pop();
    return JSON.stringify(slots.map((node) => (node ? node.val : null)));
  };

  /** @type {(value: any) => string} */
  const json = (value) => {
    if (value === null || value === undefined) return plan.hasNodes ? "[]" : "null";
    if (typeof value === "number" || typeof value === "bigint") return `${value}`;
    if (typeof value !== "object") return `${JSON.stringify(value)}`;
    if ("val" in value) return plan.isValue ? json(value.val) : nodes(value);
    if (!(Symbol.iterator in value)) return JSON.stringify(value);
    return `[${Array.from(value, json).join(",")}]`;
  };

  /** @type {(root: any, val: number) => unknown} */
  const find = (root, val) => {
    const slots = [root];
    for (const node of slots) {
      if (node?.val === val) return node;
      if (node) slots.push(node.left, node.right);
    }
    return new TreeNode(val);
  };

  /** @type {(values: any[]) => string} */
  const callFunction = (values) => {
    const result = solution(...values);
    if (plan.isNode && Array.isArray(result)) throw new TypeError("the answer is an array, not a node");
    if (plan.isNode && typeof result === "number") throw new TypeError("the answer is a number, not a node");
    if (plan.isInteger && typeof result === "string" && /^-?\d+$/.test(result)) return result;
    const answer = plan.changed < 0 ? result : values[plan.changed];
    if (!plan.returnsLength) return json(answer);
    if (result >= 0 && result <= answer.length) return json(answer.slice(0, result));
    throw new RangeError("the length that was returned is outside the array");
  };

  /** @type {(values: any[]) => string} */
  const callMethods = (values) => {
    const instance = Reflect.construct(solution, values.slice(0, -1));
    const texts = ["null"];
    for (const [name, ...rest] of values[values.length - 1]) {
      if (typeof instance[name] !== "function") throw new TypeError(`the class has no method ${name}`);
      const result = instance[name](...rest);
      const answer = plan.methods?.truths.includes(name) ? !!result : result;
      texts.push(plan.methods?.void.includes(name) ? "null" : json(answer));
    }
    return `[${texts.join(",")}]`;
  };

  const lines = require("fs").readFileSync(0, "utf8").split("\n");
  const values = plan.kinds
    .map((kind, index) => made(JSON.parse(lines[index]), kind))
    .map((value, index, all) => {
      const tree = plan.trees[index];
      return tree < 0 ? value : find(all[tree], Number(value));
    });
  const text = plan.methods ? callMethods(values) : callFunction(values);
  // A source may have silenced `console.log`.
  process.stdout.write(`\x1e${text}\n`);
}
