// Runs case after case in one process of Node. run/protocol.rs describes the protocol.
//
// It never returns to Node's event loop. Each run has a small loop of its own, in run.js.
"use strict";

const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { Builtins } = require("./builtins.js");
const { Run } = require("./run.js");
const library = require("./library.js");

const [REQUESTS, REPLIES, EXCHANGE] = [3, 4, 5];
const [RESTART, DECLINED, NEVER, STOPPED] = [1, 2, 4, 8];
/** Beyond so many bytes of output, a batch ends. */
const MOST_OUTPUT = 256 << 10;
/** A run with a cutoff below so many microseconds is stopped here, which saves a restart. */
const SHORT_CUTOFF = 500_000;

// The program gets other values for these globals.
const { process, Buffer } = globalThis;
const now = process.hrtime.bigint;

const [file, memoryLimit] = [path.resolve(process.argv[2]), Number(process.argv[3])];
const source = fs.readFileSync(file, "utf8");
// Code that can catch an exception can only be left by ending the whole script.
const mayCatchExit = /\bexit\b/.test(source) && /\b(catch|finally|async|Promise)\b/.test(source);
const hook = Symbol.for("sharkfuzz");
const guarded = new vm.Script("globalThis[Symbol.for('sharkfuzz')]()");
let main, builtins, run;

function writeResult(status, microseconds, flags, out = "", err = "") {
  const lengths = [out, err].map((output) => Buffer.byteLength(output, "latin1"));
  const result = Buffer.allocUnsafe(24 + lengths[0] + lengths[1]);
  const numbers = [status, microseconds, 0, flags, lengths[0], lengths[1]];
  for (let index = 0; index < 6; index++) result.writeUInt32LE(numbers[index], 4 * index);
  result.latin1Write(out + err, 24);
  fs.writeSync(EXCHANGE, result);
}

/** Hands the case to the next isolation. The program has had no effect outside this process. */
function decline(flags = 0) {
  writeResult(0, 0, DECLINED | RESTART | flags);
  fs.writeSync(REPLIES, ".");
  process.reallyExit(0);
}

/** Leaves the program's code for good. */
function leave() {
  if (mayCatchExit && run.isInProgress) {
    process.kill(process.pid, "SIGINT");
    for (;;);
  }
  throw leave;
}

function cpuTime(usage = process.resourceUsage()) {
  return usage.userCPUTime + usage.systemCPUTime;
}

/** Gives whether the run ended before `timeout` milliseconds had passed. */
function runToEnd(timeout) {
  try {
    run.isInProgress = true;
    if (timeout || mayCatchExit) {
      guarded.runInThisContext({ timeout, breakOnSigint: mayCatchExit, displayErrors: false });
    } else {
      run.toEnd(main);
    }
    return true;
  } catch (error) {
    return error.code === "ERR_SCRIPT_EXECUTION_INTERRUPTED" || (error.code ? false : decline());
  } finally {
    run.isInProgress = false;
    run.discardWhatIsLeft();
    if (!builtins.restore()) decline(NEVER);
  }
}

/** Gives how many more bytes of output the batch may hold, or -1 to end it. */
function runCase(words, input, cutoff, room) {
  let timeout = cutoff < SHORT_CUTOFF ? Math.ceil(cutoff / 800) + 1 : undefined;
  for (;;) {
    const began = cpuTime();
    run = library.begin(new Run(input, room, leave, decline), words);
    const hasEnded = runToEnd(timeout);
    const usage = process.resourceUsage();
    const time = cpuTime(usage) - began;
    // The garbage of earlier runs counts too, so only a process of its own can tell.
    if (usage.maxRSS * 1024 > memoryLimit) decline();
    if (hasEnded || time > cutoff) {
      writeResult(run.code << 8, time, hasEnded ? 0 : STOPPED, run.held[1], run.held[2]);
      return hasEnded ? run.room : -1;
    }
    // The timeout goes by the clock, and the machine is busy or the program waits.
    if (run.room < 0) decline();
    timeout *= 2;
  }
}

function runBatch(batch) {
  if (!main) decline(NEVER);
  const cutoff = batch.readUInt32LE(4);
  const deadline = now() + BigInt(1000 * batch.readUInt32LE(8));
  let [end, room] = [12, MOST_OUTPUT];
  do {
    const isFirst = end === 12;
    const start = end + 8 + batch.readUInt32LE(end);
    const words = batch.toString("utf8", end + 8, start).split("\0");
    end = start + batch.readUInt32LE(end + 4);
    const input = isFirst ? read(0, fs.fstatSync(0).size) : batch.subarray(start, end);
    room = runCase(words.slice(0, -1), input, cutoff, room);
  } while (end < batch.length && room >= 0 && now() < deadline);
}

function read(descriptor, length) {
  const bytes = Buffer.allocUnsafe(length);
  fs.readSync(descriptor, bytes, 0, length, 0);
  return bytes;
}

function compile() {
  const parameters = ["exports", "require", "module", "__filename", "__dirname"];
  try {
    return /\bimport\b\s*[(.]/.test(source) ? null : vm.compileFunction(source, parameters, { filename: file });
  } catch {
    return null; // It is a module of ECMAScript.
  }
}

// Node would start its debugger on this signal. Once a listener has gone, the signal ends it.
process.on("SIGUSR1", decline).off("SIGUSR1", decline);
for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, (error) => run.fail(error));
main = compile();
Object.defineProperty(globalThis, hook, { value: () => run.toEnd(main) });
library.install(file, decline);
builtins = new Builtins(source);
const request = Buffer.alloc(4);
while (fs.writeSync(REPLIES, ".") && fs.readSync(REQUESTS, request)) {
  runBatch(read(EXCHANGE, request.readUInt32LE(0)));
}
