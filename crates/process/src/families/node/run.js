// One run of the program: its streams, its event loop and its end.
"use strict";

const { executionAsyncId } = require("async_hooks");
const fs = require("fs");
const { inspect } = require("util");

const { Buffer, process } = globalThis;
// The first runs the callbacks of `process.nextTick` and of promises. The second empties Node's stack
// of callbacks in progress, on which one that was left early would stay.
const { _tickCallback: drain, _fatalException: forgetCallbacks } = /** @type {any} */ (process);
const clock = () => Number(process.hrtime.bigint()) / 1e6;
const unchanging = new Int32Array(new SharedArrayBuffer(4));
/** @param {number} milliseconds */
const sleep = (milliseconds) => Atomics.wait(unchanging, 0, 0, milliseconds);
/** Node reads a file in pieces of this size, and a program can see where they end. */
const PIECE = 64 << 10;

class Run {
  /**
   * `leave` unwinds the program's code, and `decline` gives the case up. Neither returns.
   * @param {Buffer} input
   * @param {number} room
   * @param {() => never} leave
   * @param {() => never} decline
   */
  constructor(input, room, leave, decline) {
    this.input = input;
    this.offset = 0;
    /** How many more bytes of output may be held. Below 0, the rest is on the real streams. */
    this.room = room;
    /** By descriptor, with one character for each byte. */
    this.held = ["", "", ""];
    this.leave = leave;
    this.decline = decline;
    this.code = 0;
    this.isOver = false;
    this.isInProgress = false;
    /** @type {(() => void)[]} */
    this.tasks = [];
    /** @type {Set<{ action: () => void, delay: number, repeats: boolean, due: number }>} */
    this.timers = new Set();
    /** @type {import("stream").Readable | null} */
    this.stream = null;
    /**
     * What `main` is called with.
     * @type {unknown[]}
     */
    this.scope = [];
  }

  /** @param {number} descriptor @param {string | Uint8Array} data */
  write(descriptor, data) {
    if (this.isOver) this.leave();
    const isText = typeof data === "string";
    if (!isText && !(data instanceof Uint8Array)) this.decline();
    const length = Buffer.byteLength(data);
    this.room -= length;
    if (this.room >= 0) {
      this.held[descriptor] +=
        isText && length === data.length ? data : Buffer.from(data).toString("latin1");
      return length;
    }
    try {
      return fs.writeSync(descriptor, Buffer.from(data));
    } catch {
      return this.decline();
    }
  }

  /**
   * A copy of the next bytes of standard input.
   * @param {number} most
   */
  read(most) {
    const bytes = Buffer.from(this.input.subarray(this.offset, this.offset + most));
    this.offset += bytes.length;
    return bytes;
  }

  get stdin() {
    const read = () =>
      this.tasks.push(() =>
        this.stream?.push(this.offset < this.input.length ? this.read(PIECE) : null),
      );
    this.stream ??= Object.assign(
      new (require("stream").Readable)({ highWaterMark: PIECE, autoDestroy: false, read }),
      { fd: 0 },
    );
    return this.stream;
  }

  /** @param {() => void} action @param {number} delay @param {boolean} repeats */
  setTimer(action, delay, repeats) {
    delay = delay >= 1 && delay < 2 ** 31 ? Math.trunc(delay) : 1;
    const timer = { action, delay, repeats, due: clock() + delay };
    this.timers.add(timer);
    return timer;
  }

  /** @param {number} code */
  exit(code) {
    if (!this.isOver) this.code = code & 0xff;
    this.isOver = true;
    this.leave();
  }

  /**
   * Ends as Node does on an exception that nothing catches.
   * @param {unknown} error
   */
  fail(error) {
    if (this.isOver) return;
    if (!(error instanceof Error) || typeof error.stack !== "string") this.decline();
    const lines = inspect(error).split("\n");
    this.write(
      2,
      `${lines.filter((line) => !line.includes(__dirname)).join("\n")}\n\nNode.js ${process.version}\n`,
    );
    this.code = 1;
    this.isOver = true;
  }

  /** @param {Function} main */
  toEnd(main) {
    try {
      main.apply(this.scope[0], this.scope);
      for (drain(); !this.isOver && this.takeTurn(); drain());
    } catch (error) {
      this.fail(error);
    }
    this.isOver = true;
  }

  /** Runs the next task or timer, if there is one. */
  takeTurn() {
    let next;
    for (const timer of this.timers) if (!next || timer.due < next.due) next = timer;
    // Node's first read ends about when a timer of 1 ms is due, so either order is right for that.
    if (this.tasks.length > 0 && !(next && next.due < clock() - 10)) {
      this.tasks.shift()?.();
      return true;
    }
    if (!next) return false;
    if (next.delay > 1 || next.repeats) sleep(Math.max(0, next.due - clock()));
    if (next.repeats) next.due = clock() + next.delay;
    else this.timers.delete(next);
    next.action();
    return true;
  }

  /** Callbacks that were queued before an early end must not be left for the next run. */
  discardWhatIsLeft() {
    this.isOver = true;
    this.stream?.removeAllListeners();
    for (let tries = 0; tries < 100; tries++) {
      try {
        drain();
        if (executionAsyncId() > 1) forgetCallbacks(null);
        return;
      } catch {
        // Whatever they do has no effect any more.
      }
    }
    this.decline();
  }
}

module.exports = { Run, clock, sleep };
