// Steps and hooks of the user's own, defined as in Cucumber.js. The host finds and runs them through the result.
"use strict";

(function ({ call, expect, text, callback, options, wrap, bridgeOf, here }) {
  let bridge;
  const steps = [];
  const hooks = [];
  const transformers = new Map();

  // ---- Defining

  function defining(who) {
    if (!bridge.isLoading()) throw new Error(`${who} works only while the glue is being loaded`);
    return { place: here(), file: bridge.file() };
  }

  /** Cucumber.js gives each step a time limit. Here that is --timeout's, and there is none without it. */
  const stepDefiner = who => (pattern, ...rest) => {
    expect(typeof pattern === "string" || pattern instanceof RegExp, who, "an expression as a string, or a regular expression", pattern);
    const body = callback(who, rest.pop());
    options(who, rest[0] ?? {}, { timeout: 0 });
    steps.push({ ...defining(who), pattern, body });
  };

  const hookDefiner = (who, before) => (...given) => {
    const body = callback(who, given.pop());
    const { tags } = options(who, typeof given[0] === "string" ? { tags: given[0] } : given[0] ?? {}, { tags: "", name: "", timeout: 0 });
    const { place, file } = defining(who);
    call(() => bridge.hook(hooks.length, place, file, before, text(who, "the tags", tags)));
    hooks.push({ body });
  };

  function defineParameterType(given) {
    const who = "defineParameterType()";
    defining(who);
    const { name, regexp, transformer } = options(who, given, { name: null, regexp: null, transformer: first => first, useForSnippets: true, preferForRegexpMatch: false });
    const patterns = [regexp].flat().map(each => (each instanceof RegExp ? each.source : text(who, "a regexp", each)));
    call(() => bridge.parameterType(text(who, "a name", name), patterns.map(each => `(?:${each})`).join("|")));
    transformers.set(name, callback(who, transformer));
  }

  function install(host) {
    bridge = host;
    Object.assign(globalThis, {
      Given: stepDefiner("Given()"),
      When: stepDefiner("When()"),
      Then: stepDefiner("Then()"),
      Before: hookDefiner("Before()", true),
      After: hookDefiner("After()", false),
      defineParameterType,
    });
  }

  /** Once every file is loaded, and every parameter type known. */
  function finish() {
    steps.forEach(({ place, file, pattern }, index) =>
      call(() => bridge.step(index, place, file, String(pattern), typeof pattern === "string")));
  }

  // ---- Arguments

  /** The groups of a regular expression are text, apart from those that are just (\d+) or (-?\d+). */
  function groupsOf(pattern, words) {
    const opening = /\\.|\[(?:\\.|[^\]])*\]|\((?:\?<\w+>|(?!\?))(?:(?:-\?)?\\d\+\))?/g;
    const whole = (pattern.source.match(opening) ?? []).filter(each => each.startsWith("(")).map(each => each.endsWith("+)"));
    pattern.lastIndex = 0;
    return pattern.exec(words)?.slice(1).map((group, i) => (group === undefined ? null : whole[i] ? Number(group) : group));
  }

  const argumentsOf = (index, words) =>
    typeof steps[index].pattern === "string"
      ? JSON.parse(bridge.match(index, words)).map(({ type, texts, isNumber }) =>
          transformers.has(type) ? transformers.get(type).apply(world, texts) : isNumber ? Number(texts[0]) : texts[0])
      : groupsOf(steps[index].pattern, words);

  class DataTable {
    #cells;
    constructor(cells) { this.#cells = cells; }
    raw() { return this.#cells.map(row => [...row]); }
    rows() { return this.raw().slice(1); }
    hashes() { return this.rows().map(row => Object.fromEntries(row.map((cell, i) => [this.#cells[0][i], cell]))); }
    rowsHash() {
      if (this.#cells[0].length !== 2) throw new Error("rowsHash() needs a table of two columns");
      return Object.fromEntries(this.#cells);
    }
    transpose() { return new DataTable(this.#cells[0].map((_, i) => this.#cells.map(row => row[i]))); }
  }

  // ---- Running

  let world;

  function newWorld() {
    let calc;
    world = Object.defineProperty({}, "calculator", {
      get() {
        const current = call(() => bridge.calculator());
        return calc && bridgeOf("", calc) === current ? calc : (calc = wrap(current));
      },
      set(made) {
        call(() => bridge.adopt(bridgeOf("this.calculator", made)));
        calc = made;
      },
    });
  }

  function invoke(body, values) {
    if (body.length > values.length + 1) {
      throw new TypeError(`the function takes ${body.length} arguments, and the step has ${values.length}`);
    }
    const judge = result => {
      if (result === "pending" || result === "skipped") throw new Error(`the step is ${result}`);
    };
    if (body.length <= values.length) {
      const result = body.apply(world, values);
      return result instanceof Promise ? result.then(judge) : judge(result);
    }
    // One more parameter is a callback. With no timers, one that has not been called by the end never will be.
    return new Promise((resolve, reject) =>
      body.call(world, ...values, (error, result) => (error ? reject(error) : resolve(result)))).then(judge);
  }

  return {
    install,
    finish,
    newWorld,
    matches: (index, words) => groupsOf(steps[index].pattern, words) !== undefined,
    runStep(index, words, attached) {
      const extra = JSON.parse(attached).map(each => (typeof each === "string" ? each : new DataTable(each)));
      return invoke(steps[index].body, [...argumentsOf(index, words), ...extra]);
    },
    runHook: (index, scenario) => invoke(hooks[index].body, [JSON.parse(scenario)]),
  };
})
