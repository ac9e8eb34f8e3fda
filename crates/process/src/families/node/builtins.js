// Notices what a run has done to the global object, and to the built-in objects that it can reach.
"use strict";

const { getOwnPropertyDescriptor, getPrototypeOf, isExtensible, is } = Object;
const { ownKeys, deleteProperty } = Reflect;
const { isProxy } = require("util").types;

/** With these words a program can reach a built-in object without naming it. */
const REFLECTION =
  /__proto__|PrototypeOf|[."'`]constructor\b|\b(eval|Function|Reflect|global(This)?(?!\.))\b/;

/** @param {unknown} value */
const isObject = (value) =>
  typeof value === "function" || (typeof value === "object" && value !== null);

/** The properties of one object, as they were before any run. */
class Snapshot {
  /** @param {any} object @param {(key: any) => boolean} isWatched */
  constructor(object, isWatched = () => true) {
    this.object = object;
    this.parent = getPrototypeOf(object);
    this.known = new Set(ownKeys(object));
    this.keys = ownKeys(object).filter(
      (key) => isWatched(key) && "value" in (getOwnPropertyDescriptor(object, key) ?? {}),
    );
    this.values = this.keys.map((key) => object[key]);
  }

  /** Removes what was added. Gives false if anything else has changed. */
  restore() {
    const { object, keys, values, known } = this;
    for (let index = 0; index < keys.length; index++) {
      if (!is(object[keys[index]], values[index])) return false;
    }
    const present = ownKeys(object);
    let left = present.length;
    for (let index = 0; left > known.size && index < present.length; index++) {
      if (!known.has(present[index]) && deleteProperty(object, present[index])) left--;
    }
    return left === known.size && isExtensible(object) && getPrototypeOf(object) === this.parent;
  }
}

class Builtins {
  /**
   * Looking at all of them would cost more than most runs, so only those in `source` are watched.
   * @param {string} source
   */
  constructor(source) {
    const words = new Set(source.split(/\W+/));
    const reachesAll = REFLECTION.test(source);
    /** @param {string} name */
    const isNamed = (name) => reachesAll || words.has(name);
    const global = new Snapshot(globalThis, isNamed);
    const objects = new Set(
      global.values.filter((it) => isObject(it) && it !== globalThis && !isProxy(it)),
    );
    for (const object of [...objects]) {
      if (isNamed("prototype") && isObject(object.prototype)) objects.add(object.prototype);
    }
    if (reachesAll) {
      const nameless = [
        [].keys(),
        new Map().keys(),
        new Set().keys(),
        (function* () {})(),
        new Uint8Array(),
      ];
      for (let object of nameless) while ((object = getPrototypeOf(object))) objects.add(object);
    }
    const extensible = [...objects].filter((object) => isExtensible(object));
    this.snapshots = [global, ...extensible.map((object) => new Snapshot(object))];
  }

  /** Undoes what the last run did, if that can be done. */
  restore() {
    for (let index = 0; index < this.snapshots.length; index++) {
      if (!this.snapshots[index].restore()) return false;
    }
    // This clears `RegExp.$1` and the like.
    return /(?:)/.test("");
  }
}

module.exports = { Builtins };
