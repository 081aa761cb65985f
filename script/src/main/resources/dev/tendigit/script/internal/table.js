// The text of console.table.
"use strict";

(function ({ part, inspect }) {
  const { most, width } = part("layout");

  const isObject = value => Object(value) === value;

  /** An object with many properties is only named. */
  function cell(value) {
    const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
    return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
  }

  function draw(heading, rows) {
    const widths = heading.map((_, column) => most([heading, ...rows].map(row => width(row[column]))));
    const rule = (left, middle, right) => left + widths.map(each => "─".repeat(each + 2)).join(middle) + right;
    const line = row => `│ ${row.map((text, column) => text + " ".repeat(widths[column] - width(text))).join(" │ ")} │`;
    return [rule("┌", "┬", "┐"), line(heading), rule("├", "┼", "┤"), ...rows.map(line), rule("└", "┴", "┘")].join("\n");
  }

  return function table(data, columns) {
    if (data instanceof Map) return draw(["(iteration index)", "Key", "Values"], [...data].map((entry, i) => [`${i}`, ...entry.map(cell)]));
    if (data instanceof Set) return draw(["(iteration index)", "Values"], [...data].map((value, i) => [`${i}`, cell(value)]));
    const rows = Object.entries(data);
    const wanted = columns ?? rows.flatMap(([, row]) => (isObject(row) ? Object.keys(row) : []));
    // As keys of an object, the names lose their repeats, and numbers come first.
    const names = Object.keys(Object.fromEntries(wanted.map(name => [name])));
    const hasValues = !columns && rows.some(([, row]) => !isObject(row));
    return draw(
      ["(index)", ...names, ...(hasValues ? ["Values"] : [])],
      rows.map(([index, row]) => [
        index,
        ...names.map(name => (isObject(row) && Object.hasOwn(row, name) ? cell(row[name]) : "")),
        ...(hasValues ? [isObject(row) ? "" : cell(row)] : []),
      ]));
  };
})
