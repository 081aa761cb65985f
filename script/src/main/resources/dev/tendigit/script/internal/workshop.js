// The heavy work that the host does on a calculator's program. Each function takes that calculator's bridge first.
"use strict";

(function ({ host, part, call, callJson, expect, text, callback, oneOf, numeral, options }) {
  const { wrap, bridgeOf } = part("calculator");

  /** Each name with a range or list as `--for` takes it, or with an array of values; or an array of rows. */
  function casesOf(who, cases) {
    if (Array.isArray(cases) && cases.length > 0 && cases.every(row => typeof row === "object" && row !== null && !Array.isArray(row))) {
      const names = Object.keys(cases[0]);
      return JSON.stringify({ names, rows: cases.map(row => names.map(name => numeral(name, row[name]))) });
    }
    expect(typeof cases === "object" && cases !== null && !Array.isArray(cases), who, 'cases such as { a: [1, 2], b: "1..100" }', cases);
    return JSON.stringify({ values: Object.fromEntries(Object.entries(cases).map(([name, values]) => [
      name,
      typeof values === "object" && values?.[Symbol.iterator] ? Array.from(values, each => numeral(name, each)) : numeral(name, values),
    ])) });
  }

  const kept = (who, keep) => (Array.isArray(keep) ? keep.join(",") : text(who, "keep", keep));

  const sweep = (bridge, keys, cases = {}) => call(() => bridge.workshop().sweep(text("sweep()", "the keys", keys), casesOf("sweep()", cases)));

  function compare(bridge, other, keys, cases = {}, given = {}) {
    const who = "compare()";
    const theirs = bridgeOf(who, other);
    if (keys === undefined) return callJson(() => bridge.workshop().diff(theirs));
    const { keep, within, keysB } = options(who, given, { keep: "x", within: 0, keysB: null });
    expect(Number.isFinite(within), who, "within as a number", within);
    return callJson(() => bridge.workshop().compare(theirs, text(who, "the keys", keys), keysB === null ? null : text(who, "keysB", keysB), casesOf(who, cases), kept(who, keep), within));
  }

  function plot(bridge, keys, cases, given = {}) {
    const who = "plot()";
    const format = oneOf(`${who}'s format`, ["text", "svg"], options(who, given, { format: "text" }).format);
    return call(() => bridge.workshop().plot(text(who, "the keys", keys), casesOf(who, cases), format === "svg"));
  }

  /** The command's report, and a fresh calculator that has the new program. Printing the report leaves that out. */
  function rewriting(who, model, entries, rewrite) {
    const labels = [entries].flat().map(each => (Number.isInteger(each) ? String(each) : text(who, "an entry", each)));
    const into = call(() => host.calculator(model));
    return Object.defineProperty(callJson(() => rewrite(labels.join("\n"), into)), "calculator", { value: wrap(into) });
  }

  function shrink(bridge, given = {}) {
    const who = "shrink()";
    const { entries, keep } = options(who, given, { entries: [], keep: null });
    return rewriting(who, JSON.parse(bridge.about()).id, entries, (labels, into) => bridge.workshop().shrink(labels, keep === null ? null : kept(who, keep), into));
  }

  function translate(bridge, model, given = {}) {
    const who = "translate()";
    const { entries } = options(who, given, { entries: [] });
    return rewriting(who, text(who, "a model's id", model), entries, (labels, into) => bridge.workshop().translate(labels, into));
  }

  function coverage(bridge, action) {
    callback("coverage()", action);
    const counting = bridge.workshop().coverage();
    let counted;
    try {
      if (action() instanceof Promise) throw new TypeError("coverage() takes a function that is not async");
    } finally {
      counted = counting.stop();
    }
    return JSON.parse(counted);
  }

  return {
    sweep,
    plot,
    compare,
    shrink,
    translate,
    coverage,
    check: bridge => callJson(() => bridge.workshop().check()),
    listing: (bridge, format) => call(() => bridge.workshop().listing(text("listing()", "a format", format))),
  };
})
