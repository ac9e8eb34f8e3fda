// Gives a Node program on Windows what it would find on a judge. It is required first of all.
"use strict";

/** @type {any} */
const fs = require("fs");
const os = require("os");

const DEVICES = new Map([
  ["/dev/stdin", 0],
  ["/dev/stdout", 1],
  ["/dev/stderr", 2],
]);
/** A file of the program's, or Node's own that copies values for `import`. */
const OUTSIDE_NODE = /^(file:|[a-z]:|\\\\)|bootstrap\/(realm|loaders)/i;

const { platform, nextTick } = process;

/**
 * Gives the function a descriptor in place of a standard stream's path.
 * @param {any} owner
 * @param {string} name
 * @param {(descriptor: number, ...rest: any[]) => unknown} [onDevice]
 */
function takeDevices(owner, name, onDevice = owner[name]) {
  const real = owner[name];
  /** @param {any} path @param {unknown[]} rest */
  owner[name] = (path, ...rest) =>
    DEVICES.has(path) ? onDevice(DEVICES.get(path) ?? 0, ...rest) : real(path, ...rest);
}

for (const verb of ["readFile", "writeFile", "appendFile"]) {
  takeDevices(fs, verb);
  takeDevices(fs, `${verb}Sync`);
  takeDevices(fs.promises, verb, async (...values) => fs[`${verb}Sync`](...values));
}
takeDevices(fs, "openSync", (descriptor) => descriptor);
takeDevices(fs, "open", (descriptor, ...rest) => nextTick(rest.pop(), null, descriptor));
takeDevices(fs, "existsSync", () => true);
takeDevices(fs, "statSync", fs.fstatSync);

/** A program asks this to choose between stdin and a file. Node's own modules need the truth. */
function platformForCaller() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  /** @type {{ stack?: string }} */
  const caller = {};
  Error.stackTraceLimit = 2;
  Error.prepareStackTrace = (_, frames) => frames.map((it) => it.getFileName()).find(Boolean);
  Error.captureStackTrace(caller, platformForCaller);
  const file = caller.stack ?? "";
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return OUTSIDE_NODE.test(file) ? "linux" : platform;
}

Object.defineProperty(process, "platform", { get: platformForCaller });
Object.defineProperty(os, "EOL", { value: "\n" });
Object.assign(os, { platform: () => "linux", type: () => "Linux" });
