// Node's format strings and console.table.
"use strict";

(function ({ expect, inspect, words }) {
  const number = parse => value => (typeof value === "bigint" ? `${value}n` : String(typeof value === "symbol" ? NaN : parse(value)));

  const SPECIFIERS = {
    s: value => (typeof value === "string" ? value : inspect(value)),
    d: number(Number),
    i: number(value => parseInt(value)),
    f: number(parseFloat),
    j: value => String(JSON.stringify(value)),
    o: value => inspect(value),
    O: value => inspect(value),
    c: () => "",
  };

  function format(template, ...values) {
    const filled = template.replace(/%([sdifjoOc%])/g, (whole, kind) => (kind === "%" ? "%" : values.length ? SPECIFIERS[kind](values.shift()) : whole));
    return words([filled, ...values]);
  }

  const isObject = value => typeof value === "object" && value !== null;
  const cell = value => (typeof value === "string" ? `'${JSON.stringify(value).slice(1, -1)}'` : inspect(value, 2));

  function table(data, columns) {
    expect(columns === undefined || Array.isArray(columns), "console.table()", "an array of columns after the data", columns);
    if (!isObject(data)) return words([data]);
    if (data instanceof Map) return draw(["(iteration index)", "Key", "Values"], [...data].map((entry, i) => [`${i}`, ...entry.map(cell)]));
    if (data instanceof Set) return draw(["(iteration index)", "Values"], [...data].map((value, i) => [`${i}`, cell(value)]));
    const rows = Object.entries(data);
    const names = columns ?? [...new Set(rows.flatMap(([, row]) => (isObject(row) ? Object.keys(row) : [])))];
    const plain = rows.some(([, row]) => !isObject(row));
    return draw(
      ["(index)", ...names.map(String), ...(plain ? ["Values"] : [])],
      rows.map(([index, row]) => [
        index,
        ...names.map(name => (isObject(row) && Object.hasOwn(row, name) ? cell(row[name]) : "")),
        ...(plain ? [isObject(row) ? "" : cell(row)] : []),
      ]));
  }

  function draw(heading, rows) {
    const widths = heading.map((name, column) => rows.reduce((most, row) => Math.max(most, row[column].length), name.length));
    const rule = (left, middle, right) => left + widths.map(width => "─".repeat(width + 2)).join(middle) + right;
    const line = row => `│ ${row.map((text, column) => text.padEnd(widths[column])).join(" │ ")} │`;
    return [rule("┌", "┬", "┐"), line(heading), rule("├", "┼", "┤"), ...rows.map(line), rule("└", "┴", "┘")].join("\n");
  }

  return { format, table };
})
