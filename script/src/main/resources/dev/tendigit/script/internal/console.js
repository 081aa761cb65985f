// Node's format strings, and the methods of its console that do more than print a line.
"use strict";

(function ({ host, part, expect, inspect, words, output }) {
  const number = parse => value => inspect(typeof value === "bigint" ? value : typeof value === "symbol" ? NaN : parse(value));

  /** Whether the script, and not the language, has said how this object becomes a string. */
  const hasOwnText = value => typeof value.toString === "function" && !String(value.toString).includes("[native code]");

  function json(value) {
    try {
      return String(JSON.stringify(value));
    } catch (error) {
      if (/circular/i.test(error?.message)) return "[Circular]";
      throw error;
    }
  }

  const SPECIFIERS = {
    s: value => (typeof value === "string" || typeof value === "function" || (Object(value) === value && hasOwnText(value)) ? String(value) : inspect(value, { depth: 0 })),
    d: number(Number),
    i: number(value => parseInt(value)),
    f: value => number(parseFloat)(typeof value === "bigint" ? String(value) : value),
    j: json,
    o: value => inspect(value, { depth: 4 }),
    O: value => inspect(value),
    c: () => "",
  };

  function format(...values) {
    if (values.length < 2 || typeof values[0] !== "string") return words(values);
    const filled = values.shift().replace(/%([sdifjoOc%])/g, (whole, kind) => (kind === "%" ? "%" : values.length ? SPECIFIERS[kind](values.shift()) : whole));
    return words([filled, ...values]);
  }

  const counts = new Map();
  const timers = new Map();

  function duration(milliseconds) {
    if (milliseconds < 1000) return `${Number(milliseconds.toFixed(3))}ms`;
    if (milliseconds < 60_000) return `${(milliseconds / 1000).toFixed(3)}s`;
    const clock = new Date(milliseconds).toISOString().slice(11, -1);
    return milliseconds < 3_600_000 ? `${clock.replace(/^00:0?/, "")} (m:ss.mmm)` : `${clock.replace(/^0/, "")} (h:mm:ss.mmm)`;
  }

  function logTime(who, label, values) {
    if (timers.has(label)) output.log(words([`${label}: ${duration(host.milliseconds() - timers.get(label))}`, ...values]));
    else output.error(`Warning: No such label '${label}' for console.${who}()`);
  }

  function group(...label) {
    if (label.length > 0) output.log(format(...label));
    output.indent += "  ";
  }

  return {
    format,
    group,
    groupCollapsed: group,
    groupEnd() {
      output.indent = output.indent.slice(2);
    },
    assert(condition, ...message) {
      if (!condition) output.error(message.length > 0 ? format(`Assertion failed: ${message[0]}`, ...message.slice(1)) : "Assertion failed");
    },
    count(label = "default") {
      const count = (counts.get(`${label}`) ?? 0) + 1;
      counts.set(`${label}`, count);
      output.log(`${label}: ${count}`);
    },
    countReset(label = "default") {
      if (!counts.delete(`${label}`)) output.error(`Warning: Count for '${label}' does not exist`);
    },
    dir: (value, options) => output.log(inspect(value, options)),
    table(data, columns) {
      expect(columns === undefined || Array.isArray(columns), "console.table()", "an array of columns after the data", columns);
      output.log(typeof data === "object" && data !== null ? part("table")(data, columns) : words([data]));
    },
    time(label = "default") {
      if (timers.has(`${label}`)) output.error(`Warning: Label '${label}' already exists for console.time()`);
      else timers.set(`${label}`, host.milliseconds());
    },
    timeLog: (label = "default", ...values) => logTime("timeLog", `${label}`, values),
    timeEnd(label = "default") {
      logTime("timeEnd", `${label}`, []);
      timers.delete(`${label}`);
    },
    trace: (...values) => output.error(new Error().stack.replace(/^.*/, () => (values.length > 0 ? `Trace: ${format(...values)}` : "Trace"))),
  };
})
