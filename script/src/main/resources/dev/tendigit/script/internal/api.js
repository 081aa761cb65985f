// The API that scripts see; tendigit.d.ts describes it. The host's bridges stay inside this closure, so a script meets
// only plain values and real Errors. The result is the handful of tools that the host itself needs.
// What not every script needs is in the other files here, each of which is read when it is first used.
(function install(host, readPart) {
  "use strict";

  const parts = new Map();

  function part(name) {
    if (!parts.has(name)) {
      parts.set(name, readPart(name)({
        host, part, call, callJson, expect, text, whole, callback, oneOf, numeral, options,
        apiObjects, prototypeOf, wrap, bridgeOf, inspect, words, output,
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
  const count = (who, value) => expect(Number.isSafeInteger(value) && value >= 0, who, "a whole number from 0 up", value);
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

  // ---- Calculators

  const LEVELS = ["x", "y", "z", "t", "lastX"];

  /** Snapshots are plain frozen objects. Those that came from here are restored without being read again. */
  const knownSnapshots = new WeakMap();

  function frozen(value) {
    if (typeof value === "object") Object.values(value).forEach(frozen);
    return Object.freeze(value);
  }

  /** Gives the target the stack levels and `registers`, each read through `convert`. */
  function withNumbers(target, bridge, numbers, convert) {
    LEVELS.forEach((name, level) =>
      Object.defineProperty(target, name, {
        enumerable: true,
        get: () => convert(bridge.level(level)),
        set: value => call(() => bridge.setLevel(level, numeral(name, value))),
      }));
    const cells = [];
    for (const number of numbers) {
      Object.defineProperty(cells, number, { enumerable: true, configurable: true, get: () => convert(bridge.register(number)) });
    }
    // A source's name for a register stands for its number. No name starts with a digit.
    const numberOf = key => {
      const named = typeof key === "string" && key[0] > "9" && key !== "length" ? bridge.registerNamed(key) : -1;
      return named < 0 ? key : named;
    };
    const registers = new Proxy(cells, {
      get: (_, key) => cells[numberOf(key)],
      set(_, key, value) {
        const number = numberOf(key);
        expect(/^-?\d{1,9}$/.test(String(number)), "registers[…]", "a register's number, or its name in a source", key);
        call(() => bridge.setRegister(Number(number), numeral(`registers[${number}]`, value)));
        return true;
      },
    });
    apiObjects.add(target).add(registers);
    return Object.defineProperty(target, "registers", { enumerable: true, value: registers });
  }

  const bridges = new WeakMap();
  const bridgeOf = (who, calc) => bridges.get(expect(bridges.has(calc), who, "a calculator", calc));

  const calculator = model => wrap(call(() => host.calculator(text("calculator()", "a model's id", model))));

  /** How a listing is to be read, as the arguments of the bridge's two loads. */
  function choices(who, given) {
    if (given === undefined) return [false, null, null];
    const { strict, prefer, printAs } = options(who, given, { strict: false, prefer: null, printAs: null });
    return [Boolean(strict), prefer === null ? null : oneOf(`${who}'s prefer`, ["codes", "keys"], prefer), printAs === null ? null : text(who, "printAs", printAs)];
  }

  const cellOf = (who, register) => (typeof register === "string" ? register : `R${whole(who, "a register", register)}`);

  function wrap(bridge) {
    const { id, registers } = JSON.parse(bridge.about());
    const listeners = [];
    const stepsOf = (who, place) => {
      expect(Number.isInteger(place) || typeof place === "string", who, 'a step number, or a label such as "LBL 1"', place);
      return callJson(() => bridge.steps(typeof place === "string" && place.length === 1 ? `LBL ${place}` : String(place)));
    };
    const debug = how => {
      if (how !== "resume") bridge.keepHistory(true);
      return call(() => bridge.step(how));
    };
    const calc = {
      get model() { return id; },
      get display() { return bridge.display(); },
      get error() { return calc.state().error; },
      get nextStep() { return calc.state().step; },
      get steps() { return bridge.total(true); },
      get seconds() { return bridge.total(false); },
      get maxSteps() { return bridge.bound(true); },
      set maxSteps(bound) { bridge.setBound(true, count("maxSteps", bound)); },
      get maxPauses() { return bridge.bound(false); },
      set maxPauses(bound) { bridge.setBound(false, count("maxPauses", bound)); },
      get throwOnLimit() { return bridge.throwsOnLimit(); },
      set throwOnLimit(throws) { bridge.setThrowOnLimit(Boolean(throws)); },
      get notes() { return JSON.parse(bridge.notes()); },
      get breakpoints() { return JSON.parse(bridge.breakpoints()); },

      press: keys => call(() => bridge.press(text("press()", "the keys", keys))),
      state: () => JSON.parse(bridge.state()),
      load: (name, how) => (call(() => bridge.load(text("load()", "a file or a bundled program", name), ...choices("load()", how))), calc),
      loadText: (listing, how) => (call(() => bridge.loadText(text("loadText()", "a listing", listing), ...choices("loadText()", how))), calc),
      save: (name, how = {}) => void call(() => bridge.save(text("save()", "a file", name), Boolean(options("save()", how, { force: false }).force))),
      card: name => calc.press(`:card "${text("card()", "a file", name)}"`),
      program: () => JSON.parse(bridge.program()),
      listing: format => (format === undefined ? bridge.listing() : part("workshop").listing(bridge, format)),

      snapshot() {
        const held = bridge.snapshot();
        const snapshot = frozen(JSON.parse(bridge.toJson(held)));
        knownSnapshots.set(snapshot, held);
        return snapshot;
      },
      restore(snapshot) {
        expect(typeof snapshot === "object" && snapshot !== null, "restore()", "what snapshot() gave", snapshot);
        call(() => bridge.restore(knownSnapshots.get(snapshot) ?? bridge.fromJson(JSON.stringify(snapshot))));
        return calc;
      },

      on(event, listener) {
        const steps = oneOf("on()", ["pause", "step"], event) === "step";
        callback("on()", listener);
        const relay = steps ? (step, keycodes, mnemonic, seconds) => listener({ step, keycodes, mnemonic, seconds }) : listener;
        listeners.push({ event, listener, subscription: bridge.listen(steps, relay) });
        return calc;
      },
      off(event, listener) {
        oneOf("off()", ["pause", "step"], event);
        const index = listeners.findIndex(each => each.event === event && each.listener === listener);
        if (index >= 0) bridge.unlisten(listeners.splice(index, 1)[0].subscription);
        return calc;
      },

      breakAt(place, condition) {
        const test = condition === undefined ? null : (callback("breakAt()", condition), () => Boolean(condition(calc)));
        stepsOf("breakAt()", place).forEach(step => bridge.breakAt(step, test));
        return calc.keepHistory(true);
      },
      clearBreakpoint: place => (stepsOf("clearBreakpoint()", place).forEach(step => bridge.clearBreakpoint(step)), calc),
      watch: register => (call(() => bridge.watch(cellOf("watch()", register), true)), calc.keepHistory(true)),
      clearWatch: register => (call(() => bridge.watch(cellOf("clearWatch()", register), false)), calc),
      step: () => debug("step"),
      stepOver: () => debug("stepOver"),
      resume: () => debug("resume"),
      keepHistory: (keep = true) => (bridge.keepHistory(Boolean(keep)), calc),
      stepBack: (steps = 1) => call(() => bridge.stepBack(count("stepBack()", steps))),
    };
    for (const tool of ["sweep", "plot", "compare", "check", "shrink", "translate", "coverage"]) {
      calc[tool] = (...given) => part("workshop")[tool](bridge, ...given);
    }
    bridges.set(calc, bridge);
    Object.defineProperty(calc, "exact", { value: withNumbers({}, bridge, registers, String) });
    return withNumbers(calc, bridge, registers, Number);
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

  // The engine would fail in these without a word on the cause. Advice explains their absence.
  if (!host.hasFloat16()) {
    for (const [owner, name] of [[globalThis, "Float16Array"], [Math, "f16round"], [DataView.prototype, "getFloat16"], [DataView.prototype, "setFloat16"]]) delete owner[name];
  }

  // ---- The globals

  Object.assign(globalThis, {
    calculator,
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
