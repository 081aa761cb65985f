// Installs the globals that tendigit.d.ts describes. Each other file here is a part: a function that takes this file's
// helpers, and is read when it is first used. The host's bridges stay inside these closures, so a script meets only plain
// values and real Errors. The result is what the host itself calls.
(function install(host, readPart) {
  "use strict";

  const parts = new Map();

  function part(name) {
    if (!parts.has(name)) {
      parts.set(name, readPart(name)({
        host, part, call, callJson, expect, text, whole, callback, oneOf, numeral, options, apiObjects, prototypeOf, inspect, words, output,
      }));
    }
    return parts.get(name);
  }

  // ---- Calling the host, and checking arguments

  /** Makes a call to the host, and turns its refusal into an Error of the script's own. */
  function call(action) {
    try {
      return action();
    } catch (thrown) {
      const message = host.messageOf(thrown);
      throw message === null ? thrown : new Error(message);
    }
  }

  const callJson = action => JSON.parse(call(action));

  function expect(holds, who, what, value) {
    if (!holds) throw new TypeError(`${who} takes ${what}, not ${inspect(value, { depth: 0, breakLength: Infinity })}`);
    return value;
  }

  const text = (who, what, value) => expect(typeof value === "string", who, `${what} as a string`, value);
  const whole = (who, what, value) => expect(Number.isInteger(value) && Math.abs(value) < 2 ** 31, who, `${what} as a whole number`, value);
  const callback = (who, value) => expect(typeof value === "function", who, "a function", value);
  const oneOf = (who, choices, value) => expect(choices.includes(value), who, choices.map(each => `"${each}"`).join(" or "), value);

  function numeral(who, value) {
    const fits = Number.isFinite(value) || typeof value === "string" || typeof value === "bigint";
    return String(expect(fits, who, "a finite number, or its digits as a string", value));
  }

  function options(who, given, defaults) {
    expect(typeof given === "object" && given !== null && !Array.isArray(given), who, "an object of options", given);
    for (const name of Object.keys(given)) {
      if (!(name in defaults)) throw new TypeError(`${who} has no option "${name}": there are ${Object.keys(defaults).join(", ")}`);
    }
    return { ...defaults, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
  }

  /** Calculators, games and the like. They are printed with the values of their getters, and without their methods. */
  const apiObjects = new WeakSet();

  /** A sweep's states are the host's objects, which have prototypes of the engine's but count as plain. */
  function prototypeOf(value) {
    const prototype = Object.getPrototypeOf(value);
    if (prototype === Object.prototype || prototype === Array.prototype || !host.owns(value)) return prototype;
    return Array.isArray(value) ? Array.prototype : Object.prototype;
  }

  // ---- Printing

  const inspect = (value, how) => part("inspect")(value, how);

  const isPlain = value => typeof value === "string" || typeof value === "boolean" || (typeof value === "number" && !Object.is(value, -0));
  const words = values => values.map(value => (isPlain(value) ? value : inspect(value))).join(" ");

  /** The console's two streams, and the indentation of its groups. */
  const indented = lines => (output.indent ? output.indent + lines.replaceAll("\n", `\n${output.indent}`) : lines);
  const output = { indent: "", log: lines => void host.print(indented(lines), true), error: lines => void host.print(indented(lines), false) };

  const printer = write => (...values) => {
    const formats = values.length > 1 && typeof values[0] === "string" && values[0].includes("%");
    write(formats ? part("console").format(...values) : words(values));
  };

  // ---- Failures

  Error.stackTraceLimit = 30;
  const fail = reason => host.fail(part("failures").describe(reason));
  host.locateBy(() => part("failures").here().at ?? "");
  Graal.setUnhandledPromiseRejectionHandler(fail);
  for (const name of ["Graal", "Java", "printErr", "arguments"]) delete globalThis[name];

  // The engine would fail in these without a word on the cause. ErrorAdvice explains their absence.
  if (!host.hasFloat16()) {
    for (const [owner, name] of [[globalThis, "Float16Array"], [Math, "f16round"], [DataView.prototype, "getFloat16"], [DataView.prototype, "setFloat16"]]) delete owner[name];
  }

  // ---- The globals

  const calculator = model => part("calculator").calculator(model);

  Object.assign(globalThis, {
    calculator,
    hp25: () => calculator("hp25"),
    hp29c: () => calculator("hp29c"),
    hp65: () => calculator("hp65"),
    hp67: () => calculator("hp67"),
    args: JSON.parse(host.args()),
    print: (...values) => void host.print(words(values), true),
    performance: { now: () => host.milliseconds() },
    readLine: () => call(() => host.readLine()),
    readFile: name => call(() => host.readFile(text("readFile()", "a file", name))),
    writeFile: (name, contents) => void call(() => host.writeFile(text("writeFile()", "a file", name), text("writeFile()", "the contents", contents))),
    exit: (status = 0) => call(() => host.exit(expect(Number.isInteger(status) && status >= 0 && status < 256, "exit()", "a status from 0 to 255", status))),
    console: { log: printer(output.log), info: printer(output.log), debug: printer(output.log), warn: printer(output.error), error: printer(output.error) },
  });
  for (const name of ["assert", "count", "countReset", "dir", "group", "groupCollapsed", "groupEnd", "table", "time", "timeEnd", "timeLog", "trace"]) {
    console[name] = (...given) => part("console")[name](...given);
  }
  for (const name of ["mastermind", "blackbox", "solveMastermind", "solveBlackbox", "scoreMastermind"]) {
    globalThis[name] = (...given) => part("games")[name](...given);
  }
  const settleAssert = value => Object.defineProperty(globalThis, "assert", { value, writable: true }).assert;
  Object.defineProperty(globalThis, "assert", { enumerable: true, configurable: true, get: () => settleAssert(part("assert").strict), set: settleAssert });

  // For the files in `modules`, which can reach only globals.
  Object.defineProperty(globalThis, Symbol.for("tendigit.modules"), { value: { assert: () => part("assert"), cucumber: () => part("cucumber").exports } });

  return {
    part,

    /** Tells whether a module's top-level await, or an async step, has settled, and on what value. */
    track(result, awaited) {
      if (!(awaited && result instanceof Promise)) return { settled: true, value: result };
      const state = { settled: false, value: undefined };
      result.then(value => Object.assign(state, { settled: true, value }), fail);
      return state;
    },
  };
})
