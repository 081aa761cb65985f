// Matches a step's words against a Cucumber expression or a regular one, and gives its arguments as Cucumber.js does.
"use strict";

(function ({ host, call }) {
  let grammar;

  /** Each parameter type by its name: its regular expressions' sources, and what it makes of their groups. */
  const types = new Map();

  function defineType(name, sources, transformer) {
    if (types.has(name)) throw new Error(`there is already a parameter type {${name}}`);
    sources.forEach(source => new RegExp(source));
    types.set(name, { sources, transformer });
  }

  const orNull = convert => text => (text === undefined ? null : convert(text));
  const INTEGER = [String.raw`-?\d+`, String.raw`\d+`];
  // Unlike Cucumber.js's, this takes 1e-8 and the "4." of a display.
  const FRACTION = [String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`];
  const QUOTED = [String.raw`"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'`];

  const builtIn = (names, sources, transformer) => names.forEach(name => types.set(name, { sources, transformer }));
  builtIn(["int", "long", "short", "byte"], INTEGER, orNull(Number));
  builtIn(["biginteger"], INTEGER, BigInt);
  builtIn(["float", "double"], FRACTION, orNull(Number));
  builtIn(["bigdecimal"], FRACTION, String);
  builtIn(["word"], [String.raw`[^\s]+`], orNull(String));
  builtIn(["string"], QUOTED, (double, single) => (double ?? single).replace(/\\(["'])/g, "$1"));
  builtIn([""], [".*"], orNull(String));

  /** The capturing groups that are in no other, each with its number, its source and the groups directly inside it. */
  function groupsOf(source) {
    const top = { inner: [] };
    const open = [top];
    let count = 0;
    for (const { 0: token, index } of source.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?<(?![=!])[^>]*>|\?)?|\)/gs)) {
      if (token === "(?") {
        // A group that captures nothing passes on those inside it.
        open.push({ inner: open.at(-1).inner });
      } else if (token.startsWith("(")) {
        const group = { number: ++count, start: index + token.length, inner: [] };
        open.at(-1).inner.push(group);
        open.push(group);
      } else if (token === ")") {
        const group = open.pop();
        group.source = source.slice(group.start, index);
      }
    }
    return top.inner;
  }

  /** The host knows the grammar, but the types are in JavaScript's syntax. So it leaves a slot for each. */
  function fromExpression(expression) {
    const used = [];
    const slotted = expression.replace(/\\.|\{([^{}]*)\}/gs, (token, name) => {
      if (name === undefined) return token;
      if (!types.has(name)) throw new Error(`Undefined parameter type ${token}`);
      used.push(types.get(name));
      return "{slot}";
    });
    const pieces = JSON.parse(call(() => (grammar ??= host.expressions()).piecesAroundSlots(slotted)));
    const source = pieces.reduce((whole, piece, i) => `${whole}(${used[i - 1].sources.map(each => `(?:${each})`).join("|")})${piece}`);
    return { regexp: new RegExp(`^${source}$`), typeOf: (_, i) => used[i] };
  }

  /** A group is text, unless it is just a parameter type's own expression, as (\d+) is. */
  const fromRegExp = regexp => ({
    regexp,
    typeOf: group => [...types.values()].find(type => type.sources.includes(group.source)) ?? types.get(""),
  });

  function compile(pattern) {
    const { regexp, typeOf } = typeof pattern === "string" ? fromExpression(pattern) : fromRegExp(pattern);
    const match = words => {
      regexp.lastIndex = 0;
      return regexp.exec(words);
    };
    return {
      matches: words => match(words) !== null,
      argumentsOf(words, world) {
        const texts = match(words);
        return groupsOf(regexp.source).map((group, i) =>
          typeOf(group, i).transformer.apply(world, (group.inner.length > 0 ? group.inner : [group]).map(each => texts[each.number])));
      },
    };
  }

  return { defineType, compile };
})
