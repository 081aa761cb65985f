// Quotes text, and sets the items of an object out on one line, in columns or one to a line. The limits are Node's.
"use strict";

(function () {
  const ESCAPES = new Map([["\b", "b"], ["\t", "t"], ["\n", "n"], ["\f", "f"], ["\r", "r"], ["\\", "\\"]]);
  const MOST_LEVELS_ON_A_LINE = 2;
  const MOST_ITEMS_WITHOUT_COLUMNS = 6;
  const MOST_COLUMNS = 12;
  /** What a line keeps free, for the key that may stand before it. */
  const MARGIN = 10;
  /** A character is about this many times as high as it is wide. */
  const ASPECT = 2.5;

  const sum = numbers => numbers.reduce((total, each) => total + each, 0);
  const most = numbers => numbers.reduce((best, each) => Math.max(best, each), 0);
  const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

  /** In the first kind of quotes that the text does not hold. */
  function quote(text) {
    const mark = ["'", '"', "`"].find(each => !text.includes(each) && !(each === "`" && text.includes("${"))) ?? "'";
    let quoted = mark;
    for (const c of text) {
      const code = c.codePointAt(0);
      if (c === mark || ESCAPES.has(c)) quoted += `\\${ESCAPES.get(c) ?? c}`;
      else if (code < 0x20 || (code >= 0x7f && code < 0xa0)) quoted += `\\x${code.toString(16).toUpperCase().padStart(2, "0")}`;
      else quoted += code >= 0xd800 && code < 0xe000 ? `\\u${code.toString(16)}` : c;
    }
    return quoted + mark;
  }

  /** The cells that the text takes in a terminal: none for an accent, and two for an ideograph or an emoji. */
  function width(text) {
    let cells = 0;
    for (const c of text) {
      if (c < "\u0300") cells += c < " " ? 0 : 1;
      else if (/[\p{Mn}\p{Me}\p{Cf}]/u.test(c)) continue;
      else cells += /[\p{Emoji_Presentation}\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3fffd}]/u.test(c) ? 2 : 1;
    }
    return cells;
  }

  /** As many as make a block that looks square. One, if the items are long or some are far longer than the rest. */
  function columnCount(widths, itemCount, room) {
    const cell = most(widths) + 2;
    const total = sum(widths) + 2 * widths.length;
    if (3 * cell >= room || (total <= 5 * cell && cell > 8)) return 1;
    const narrowed = Math.max(cell - Math.sqrt(cell - total / itemCount) - 3, 1);
    return Math.min(Math.round(Math.sqrt((ASPECT * widths.length) / narrowed)), Math.floor(room / cell), MOST_COLUMNS);
  }

  /** The rows of a long list, with numbers set to the right; or null if it is not fit for columns. */
  function inColumns(items, { values, isCut }, room) {
    const cells = isCut ? items.slice(0, -1) : items;
    const widths = cells.map(width);
    const columns = columnCount(widths, items.length, room);
    if (columns <= 1) return null;
    const columnWidths = Array.from({ length: columns }, (_, column) => most(widths.filter((_, i) => i % columns === column)));
    const numeric = items.every((_, i) => typeof values[i] === "number" || typeof values[i] === "bigint");
    const rows = [];
    cells.forEach((cell, i) => {
      const padding = " ".repeat(columnWidths[i % columns] - widths[i]);
      const endsRow = i % columns === columns - 1 || i === cells.length - 1;
      if (i % columns === 0) rows.push("");
      rows[rows.length - 1] += numeric ? `${padding}${cell}${endsRow ? "" : ", "}` : `${cell}${endsRow ? "" : `, ${padding}`}`;
    });
    return [...rows, ...items.slice(cells.length)];
  }

  function arrange({ label, open, close, items, list, levelsInside }, room) {
    const start = label ? `${label} ${open}` : open;
    const rows = list && items.length > MOST_ITEMS_WITHOUT_COLUMNS ? inColumns(items, list, room) : null;
    const length = MARGIN + label.length + open.length + sum(items.map(item => item.length + 2));
    const line = `${start} ${items.join(", ")} ${close}`;
    if (!rows && levelsInside <= MOST_LEVELS_ON_A_LINE && length <= room && !line.includes("\n")) return line;
    return `${start}\n  ${(rows ?? items).join(",\n").replaceAll("\n", "\n  ")}\n${close}`;
  }

  return { arrange, most, plural, quote, width };
})
