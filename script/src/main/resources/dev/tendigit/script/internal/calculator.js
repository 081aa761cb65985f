// A calculator, as a script sees it.
"use strict";

(function ({ host, part, call, callJson, expect, text, whole, callback, oneOf, numeral, options, apiObjects }) {
  const count = (who, value) => expect(Number.isSafeInteger(value) && value >= 0, who, "a whole number from 0 up", value);

  /** `String(-0)` has no sign, and a register may be able to hold one. */
  const signed = (who, value) => (Object.is(value, -0) ? "-0" : numeral(who, value));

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
        set: value => call(() => bridge.setLevel(level, signed(name, value))),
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
        call(() => bridge.setRegister(Number(number), signed(`registers[${number}]`, value)));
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

  return { calculator, wrap, bridgeOf };
})
