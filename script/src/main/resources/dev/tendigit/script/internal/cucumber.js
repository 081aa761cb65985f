// What @cucumber/cucumber exports: the ways to define steps and hooks. glue.js runs what they gather.
"use strict";

(function ({ part, expect, text, callback, options }) {
  class DataTable {
    #cells;
    constructor(cells) {
      this.#cells = expect(Array.isArray(cells) && cells.every(Array.isArray), "new DataTable()", "an array of rows", cells);
    }
    raw() { return this.#cells.map(row => [...row]); }
    rows() { return this.raw().slice(1); }
    hashes() { return this.rows().map(row => Object.fromEntries(this.#cells[0].map((name, i) => [name, row[i]]))); }
    rowsHash() {
      if (this.#cells.some(row => row.length !== 2)) throw new Error("rowsHash() needs a table of two columns");
      return Object.fromEntries(this.#cells);
    }
    transpose() { return new DataTable(this.#cells[0].map((_, i) => this.#cells.map(row => row[i]))); }
  }

  class World {
    constructor({ attach, log, link, parameters } = {}) {
      Object.assign(this, { attach, log, link, parameters });
    }
  }

  /** All that the glue has defined. It is open only while glue is loaded, and never in a script. */
  const registry = { isOpen: false, steps: [], hooks: [], World, worldDefinition: undefined, currentWorld: undefined };

  function defining(who) {
    if (!registry.isOpen) throw new Error(`${who} works only while tendigit test loads the glue`);
    const { at = "", file = "" } = part("failures").here();
    return { place: at, file };
  }

  function bodyOf(who, body) {
    // A generator would pass without having run.
    return expect(!/Generator/.test(callback(who, body)[Symbol.toStringTag] ?? ""), who, "a plain or an async function", body);
  }

  // A timeout is accepted and has no effect. Cucumber.js's can only end a wait for a timer or for I/O, and there is neither.

  const stepDefiner = who => (pattern, ...rest) => {
    expect(typeof pattern === "string" || pattern instanceof RegExp, who, "an expression as a string, or a regular expression", pattern);
    const body = bodyOf(who, rest.pop());
    options(who, rest[0] ?? {}, { timeout: 0 });
    registry.steps.push({ ...defining(who), pattern, body });
  };

  const hookDefiner = (who, kind, filters = { tags: "" }) => (...given) => {
    const body = bodyOf(who, given.pop());
    const { tags = "", name } = options(who, typeof given[0] === "string" ? { tags: given[0] } : given[0] ?? {}, { ...filters, name: "", timeout: 0 });
    registry.hooks.push({ ...defining(who), kind, tags: text(who, "the tags", tags), name: text(who, "a name", name), body });
  };

  function defineParameterType(given) {
    const who = "defineParameterType()";
    defining(who);
    const { name, regexp, transformer } = options(who, given, { name: null, regexp: null, transformer: first => first, useForSnippets: true, preferForRegexpMatch: false });
    const sources = [regexp].flat().map(each =>
      each instanceof RegExp ? expect(!/[gimy]/.test(each.flags), who, "a regexp without the flags g, i, m and y", each).source : text(who, "a regexp", each));
    part("step-patterns").defineType(text(who, "a name", name), sources, callback(who, transformer));
  }

  function setWorldConstructor(constructor) {
    registry.worldDefinition = defining("setWorldConstructor()");
    registry.World = callback("setWorldConstructor()", constructor);
  }

  function currentWorld() {
    if (registry.currentWorld === undefined) throw new Error("there is a world only while a scenario runs");
    return registry.currentWorld;
  }

  const globals = {
    Given: stepDefiner("Given()"),
    When: stepDefiner("When()"),
    Then: stepDefiner("Then()"),
    defineStep: stepDefiner("defineStep()"),
    BeforeAll: hookDefiner("BeforeAll()", "BEFORE_ALL", {}),
    AfterAll: hookDefiner("AfterAll()", "AFTER_ALL", {}),
    Before: hookDefiner("Before()", "BEFORE"),
    After: hookDefiner("After()", "AFTER"),
    BeforeStep: hookDefiner("BeforeStep()", "BEFORE_STEP"),
    AfterStep: hookDefiner("AfterStep()", "AFTER_STEP"),
    defineParameterType,
    setWorldConstructor,
    setDefaultTimeout() {},
    DataTable,
    World,
    Status: Object.fromEntries(["UNKNOWN", "PASSED", "SKIPPED", "PENDING", "UNDEFINED", "AMBIGUOUS", "FAILED"].map(name => [name, name])),
  };

  /** The `this` of steps, for arrow functions. */
  const world = new Proxy({}, {
    get: (_, key) => currentWorld()[key],
    set: (_, key, value) => Reflect.set(currentWorld(), key, value),
    has: (_, key) => key in currentWorld(),
  });

  return { registry, globals, exports: { ...globals, world } };
})
