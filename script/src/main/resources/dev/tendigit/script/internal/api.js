// The API that scripts see; tendigit.d.ts describes it. The host's bridges stay inside this closure, so a script meets
// only plain values and real Errors. The result is the handful of tools that the host itself needs.
(function install(host) {
  "use strict";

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
    if (!holds) throw new TypeError(`${who} takes ${what}, not ${inspect(value, 1)}`);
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
    const registers = new Proxy(cells, {
      set(_, key, value) {
        const number = expect(/^-?\d{1,9}$/.test(String(key)), "registers[…]", "a register's number", key);
        call(() => bridge.setRegister(Number(number), numeral(`registers[${number}]`, value)));
        return true;
      },
    });
    return Object.defineProperty(target, "registers", { enumerable: true, value: registers });
  }

  function calculator(model) {
    const bridge = call(() => host.calculator(text("calculator()", "a model's id", model)));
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
      get breakpoints() { return JSON.parse(bridge.breakpoints()); },

      press: keys => call(() => bridge.press(text("press()", "the keys", keys))),
      state: () => JSON.parse(bridge.state()),
      load: name => (call(() => bridge.load(text("load()", "a file or a bundled program", name), false, null, null)), calc),
      loadText: listing => (call(() => bridge.loadText(text("loadText()", "a listing", listing), false, null, null)), calc),
      save: name => void call(() => bridge.save(text("save()", "a file", name))),
      card: name => calc.press(`:card "${text("card()", "a file", name)}"`),
      program: () => JSON.parse(bridge.program()),
      listing: () => bridge.listing(),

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
      watch: register => (call(() => bridge.watch(`R${whole("watch()", "a register", register)}`, true)), calc.keepHistory(true)),
      clearWatch: register => (call(() => bridge.watch(`R${whole("clearWatch()", "a register", register)}`, false)), calc),
      step: () => debug("step"),
      stepOver: () => debug("stepOver"),
      resume: () => debug("resume"),
      keepHistory: (keep = true) => (bridge.keepHistory(Boolean(keep)), calc),
      stepBack: (steps = 1) => call(() => bridge.stepBack(count("stepBack()", steps))),
    };
    Object.defineProperty(calc, "exact", { value: withNumbers({}, bridge, registers, String) });
    return withNumbers(calc, bridge, registers, Number);
  }

  // ---- Games

  const games = host.games();
  const answerer = (who, on) => oneOf(`${who}'s on`, ["rules", ...JSON.parse(host.models())], on);

  function mastermind(given = {}) {
    const { seed, digits, range, on, secret } = options("mastermind()", given, { seed: games.pickSeed(), digits: 4, range: 6, on: "rules", secret: null });
    if (secret !== null && on !== "rules") throw new TypeError("mastermind() takes a secret only by the rules: a calculator deals from a seed");
    const game = call(() =>
      games.mastermind(answerer("mastermind()", on), numeral("seed", seed), whole("mastermind()", "digits", digits), whole("mastermind()", "range", range), secret === null ? null : numeral("secret", secret)));
    const state = () => JSON.parse(games.mastermindState(game));
    return {
      seed: secret === null ? Number(seed) : null,
      get secret() { return state().secret; },
      get guesses() { return state().guesses; },
      get won() { return state().won; },
      guess: digits => callJson(() => games.guess(game, numeral("guess()", digits))),
      hint: () => callJson(() => games.mastermindHint(game)),
    };
  }

  function blackbox(given = {}) {
    const { seed, size, balls, board, on } = options("blackbox()", given, { seed: games.pickSeed(), size: 8, balls: 4, board: null, on: "rules" });
    const game = call(() =>
      games.blackbox(answerer("blackbox()", on), numeral("seed", seed), whole("blackbox()", "size", size), whole("blackbox()", "balls", balls), board === null ? null : text("blackbox()", "the board", board)));
    const state = () => JSON.parse(games.blackboxState(game));
    return {
      seed: board === null ? Number(seed) : null,
      get balls() { return state().balls; },
      get marks() { return state().marks; },
      get score() { return state().score; },
      fire: port => callJson(() => games.fire(game, text("fire()", "a port", port))),
      mark: cell => call(() => games.mark(game, text("mark()", "a cell", cell))),
      done: (how = {}) => callJson(() => games.done(game, Boolean(options("done()", how, { strict: false }).strict))),
      hint: () => callJson(() => games.blackboxHint(game)),
    };
  }

  function solveMastermind(given = {}) {
    const who = "solveMastermind()";
    const { strategy, on, digits, range } = options(who, given, { strategy: "knuth", on: "rules", digits: 4, range: 6 });
    return callJson(() => games.solveMastermind(oneOf(`${who}'s strategy`, ["knuth", "optimal"], strategy), answerer(who, on), whole(who, "digits", digits), whole(who, "range", range)));
  }

  function solveBlackbox(given = {}) {
    const who = "solveBlackbox()";
    const { size, balls } = options(who, given, { size: 8, balls: 4 });
    return callJson(() => games.solveBlackbox(whole(who, "size", size), whole(who, "balls", balls)));
  }

  // ---- Printing and asserting

  function inspect(value, depth = 4) {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "function") return `[Function ${value.name || "(anonymous)"}]`;
    if (typeof value !== "object" || value === null || value instanceof Error || value instanceof RegExp || value instanceof Date) return String(value);
    if (depth === 0) return Array.isArray(value) ? "[…]" : "{…}";
    const inner = each => inspect(each, depth - 1);
    if (value instanceof Map || value instanceof Set) return `${value.constructor.name} ${inspect([...value], depth)}`;
    if (Array.isArray(value)) return value.length ? `[ ${Array.from(value, inner).join(", ")} ]` : "[]";
    const fields = Object.entries(value).filter(([, each]) => typeof each !== "function").map(([name, each]) => `${name}: ${inner(each)}`);
    return fields.length ? `{ ${fields.join(", ")} }` : "{}";
  }

  const printer = result => (...values) => void host.print(values.map(value => (typeof value === "string" ? value : inspect(value))).join(" "), result);

  class AssertionError extends Error {}
  AssertionError.prototype.name = "AssertionError";

  function assert(condition, message = "the assertion failed") {
    if (!condition) throw new AssertionError(message);
  }

  function alike(a, b) {
    if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b || Object.is(a, b);
    if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    if (a instanceof Map || a instanceof Set) return alike([...a], [...b]);
    if (a instanceof Date || a instanceof RegExp || a instanceof Error) return String(a) === String(b) && (!(a instanceof Date) || +a === +b);
    const names = Object.keys(a);
    return names.length === Object.keys(b).length && names.every(name => Object.hasOwn(b, name) && alike(a[name], b[name]));
  }

  const comparing = same => (actual, expected, message) => {
    if (!same(actual, expected)) assert(false, `${message === undefined ? "" : `${message}: `}expected ${inspect(expected)}, got ${inspect(actual)}`);
  };

  Object.assign(assert, {
    ok: (condition, message) => assert(condition, message),
    equal: comparing((a, b) => a === b || Object.is(a, b)),
    deepEqual: comparing(alike),
    near: (actual, expected, tolerance) => assert(Math.abs(actual - expected) <= tolerance, `expected ${expected} within ${tolerance}, got ${actual}`),
    throws(action, pattern = /(?:)/) {
      callback("assert.throws()", action);
      expect(pattern instanceof RegExp, "assert.throws()", "a regular expression after the function", pattern);
      try {
        action();
      } catch (thrown) {
        return assert(pattern.test(String(thrown)), `expected an error like ${pattern}, got ${thrown}`);
      }
      assert(false, "expected an error, and none was thrown");
    },
  });
  Object.assign(assert, { strictEqual: assert.equal, deepStrictEqual: assert.deepEqual });

  // ---- Failures

  /** The script's own frames in what was thrown, the innermost first. */
  function framesOf(thrown) {
    return String((thrown instanceof Error && thrown.stack) || "")
      .split("\n")
      .map(line => /^\s+at (?:async )?(?:(.*?) \()?(?:.*\/)?([^/]+?):(\d+)(?::\d+)?\)?$/.exec(line))
      .filter(frame => frame !== null && frame[2] !== "tendigit-api")
      .map(([, name, file, line]) => ({ name, at: `${file}:${line}` }))
      .filter(({ name, at }, i, all) => i === 0 || name !== all[i - 1].name || at !== all[i - 1].at);
  }

  host.locateBy(() => framesOf(new Error()).slice(0, 1).map(({ at }) => `${at}: `).join(""));

  /** `file:line: error`, and then the script's own frames if there are several. */
  function describe(thrown, place = "") {
    const frames = framesOf(thrown);
    const what = (thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : `uncaught ${inspect(thrown)}`)
      .replace(/Operation is not allowed for: (.*)/, "$1: a script may not read outside its own folder");
    const trail = frames.length > 1 ? frames.map(({ name, at }) => `\n    at ${name && !/^[:<]/.test(name) ? `${name} (${at})` : at}`) : [];
    return (frames.length ? `${frames[0].at}: ` : place) + what.replace(/\b(?:java|com\.oracle|org\.graalvm)\.[\w.$]+:? ?/g, "") + trail.join("");
  }

  Graal.setUnhandledPromiseRejectionHandler(reason => host.fail(describe(reason)));
  for (const name of ["Graal", "Java", "printErr", "arguments"]) delete globalThis[name];

  Object.assign(globalThis, {
    calculator,
    hp29c: () => calculator("hp29c"),
    hp65: () => calculator("hp65"),
    mastermind,
    blackbox,
    solveMastermind,
    solveBlackbox,
    assert,
    args: JSON.parse(host.args()),
    print: printer(true),
    readLine: () => call(() => host.readLine()),
    readFile: name => call(() => host.readFile(text("readFile()", "a file", name))),
    writeFile: (name, contents) => void call(() => host.writeFile(text("writeFile()", "a file", name), text("writeFile()", "the contents", contents))),
    exit: (status = 0) => host.exit(expect(Number.isInteger(status) && status >= 0 && status < 256, "exit()", "a status from 0 to 255", status)),
    console: { log: printer(true), info: printer(true), debug: printer(true), warn: printer(false), error: printer(false) },
  });

  return {
    describe,

    /** Gives a function that tells whether a module's top-level await has settled. */
    track(result, isModule) {
      let settled = !(isModule && result instanceof Promise);
      if (!settled) result.then(() => (settled = true), reason => host.fail(describe(reason)));
      return () => settled;
    },

    /** Only a module may await at its top, so at the prompt such a line runs in a function, and declares a global. */
    forPrompt(code) {
      host.forgetRemarks();
      if (!/^\s*(?:(?:const|let|var)\s[^=]+=[^={]*)?\bawait\b/.test(code)) return code;
      return `(async () => (${code.replace(/^\s*(?:const|let|var)\s/, "").replace(/;\s*$/, "")}))()`;
    },

    show(value) {
      if (value instanceof Promise) value.then(this.show.bind(this));
      else if (value !== undefined) host.print(inspect(value), true);
    },
  };
})
