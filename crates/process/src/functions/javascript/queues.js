// Put before a function in JavaScript. They are no declarations, so the source may have its own.
{
  /** @typedef {(a: any, b: any) => number} Compare */

  class PriorityQueue {
    /** @param {Compare} compare @param {Iterable<any>} [values] */
    constructor(compare, values = []) {
      if (typeof compare !== "function") throw new TypeError("PriorityQueue needs a function");
      this.compare = compare;
      /** @type {any[]} */
      this.heap = [];
      for (const value of values) this.enqueue(value);
    }
    /** @param {Iterable<any>} values @param {any} order */
    static fromArray(values, order) {
      return new this(order, values);
    }
    /** @param {any} value */
    enqueue(value) {
      const { heap } = this;
      let at = heap.length;
      for (; at > 0 && this.compare(heap[(at - 1) >> 1], value) > 0; at = (at - 1) >> 1) {
        heap[at] = heap[(at - 1) >> 1];
      }
      heap[at] = value;
      return this;
    }
    dequeue() {
      const { heap } = this;
      const first = this.front();
      const last = heap.pop();
      if (!heap.length) return first;
      let at = 0;
      for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
        if (child + 1 < heap.length && this.compare(heap[child], heap[child + 1]) > 0) child++;
        if (!(this.compare(last, heap[child]) > 0)) break;
        heap[at] = heap[child];
      }
      heap[at] = last;
      return first;
    }
    /** @param {any} value */
    push(value) {
      return this.enqueue(value);
    }
    pop() {
      return this.dequeue();
    }
    front() {
      return this.heap.length ? this.heap[0] : null;
    }
    back() {
      const later = (/** @type {any} */ a, /** @type {any} */ b) => (this.compare(b, a) > 0 ? b : a);
      return this.heap.length ? this.heap.reduce(later) : null;
    }
    /** @param {(value: any) => unknown} isIt */
    contains(isIt) {
      return this.heap.some((value) => isIt(value));
    }
    /** @param {(value: any) => unknown} isIt */
    remove(isIt) {
      /** @type {any[]} */
      const removed = [];
      for (const value of [...this]) (isIt(value) ? removed : this).push(value);
      return removed;
    }
    size() {
      return this.heap.length;
    }
    isEmpty() {
      return !this.heap.length;
    }
    clear() {
      this.heap = [];
    }
    toArray() {
      return [...this.heap].sort(this.compare);
    }
    // Going through the queue empties it.
    *[Symbol.iterator]() {
      while (this.heap.length) yield this.dequeue();
    }
  }

  const byKey = (/** @type {number} */ sign) =>
    class extends PriorityQueue {
      /** @param {((value: any) => any) | null} [keyOf] @param {Iterable<any>} [values] */
      constructor(keyOf, values) {
        const key = keyOf ?? ((value) => value);
        super((a, b) => (key(a) < key(b) ? -sign : key(a) > key(b) ? sign : 0), values);
      }
    };

  Object.assign(globalThis, {
    PriorityQueue,
    MinPriorityQueue: byKey(1),
    MaxPriorityQueue: byKey(-1),
  });
}
