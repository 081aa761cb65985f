// Puts any value into words, as Node's console does.
"use strict";

(function ({ part, apiObjects, prototypeOf }) {
  const { arrange, plural, quote } = part("layout");
  const CUSTOM = Symbol.for("nodejs.util.inspect.custom");
  const BOXES = [Number, String, Boolean, BigInt, Symbol];
  const MOST_BYTES = 50;

  const isEnumerable = (object, key) => Object.prototype.propertyIsEnumerable.call(object, key);
  const isIndex = key => typeof key === "string" && String(key >>> 0) === key;

  function primitive(value) {
    if (typeof value === "bigint") return `${value}n`;
    return typeof value === "string" ? quote(value) : Object.is(value, -0) ? "-0" : String(value);
  }

  function keyText(key) {
    if (typeof key === "symbol") return `[${String(key)}]`;
    if (key === "__proto__") return "['__proto__']";
    // No regular expression is used here, since a script's first one starts a whole engine.
    const isWordCharacter = (c, i) => (c >= "a" && c <= "z") || (c >= "A" && c <= "Z") || c === "_" || (i > 0 && c >= "0" && c <= "9");
    return key !== "" && [...key].every(isWordCharacter) ? key : quote(key);
  }

  /** The name of its class, or null if it has no prototype. */
  function classOf(value) {
    for (let each = prototypeOf(value); each !== null; each = Object.getPrototypeOf(each)) {
      const name = Object.getOwnPropertyDescriptor(each, "constructor")?.value?.name;
      if (name) return name;
    }
    return null;
  }

  /** Such as `Point`, `Set(2)` or `Object [Generator]`. */
  function titleOf(value, size = "") {
    const name = classOf(value);
    const tag = value[Symbol.toStringTag];
    const tagged = typeof tag === "string" && tag !== "" && tag !== name && !isEnumerable(value, Symbol.toStringTag);
    return `${name ?? "[Object: null prototype]"}${size}${tagged ? ` [${tag}]` : ""}`;
  }

  function functionText(value) {
    if (Function.prototype.toString.call(value).startsWith("class")) {
      const parent = Object.getPrototypeOf(value).name;
      return `[class ${value.name || "(anonymous)"}${parent ? ` extends ${parent}` : ""}]`;
    }
    return `[${value[Symbol.toStringTag] ?? "Function"}${value.name ? `: ${value.name}` : " (anonymous)"}]`;
  }

  function errorText(error) {
    let text = String(error.stack || Error.prototype.toString.call(error));
    const name = classOf(error);
    if (error.name === "Error" && !text.startsWith(name)) text = text.replace(/^Error/, name.includes("Error") ? name : `${name} [Error]`);
    return text.includes("\n    at ") ? text : `[${text}]`;
  }

  /** The text of an object that needs no braces unless it has properties too; undefined for any other. */
  function ownText(value) {
    if (typeof value === "function") return functionText(value);
    if (value instanceof Error) return errorText(value);
    if (value instanceof RegExp) return String(value);
    if (value instanceof Date) return Number.isNaN(+value) ? "Invalid Date" : value.toISOString();
    const box = BOXES.find(each => value instanceof each);
    return box && `[${box.name}: ${primitive(value.valueOf())}]`;
  }

  const isList = value => Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));

  /** Each element, or each run of holes, and then how many are left out. */
  function elements(list, most, show) {
    const items = [];
    let indexes;
    let next = 0;
    while (next < list.length && items.length < most) {
      if (next in list) {
        items.push(show(list[next++]));
      } else {
        indexes ??= Object.keys(list).filter(isIndex);
        const end = Number(indexes.find(index => index > next) ?? list.length);
        items.push(`<${plural(end - next, "empty item")}>`);
        next = end;
      }
    }
    return next < list.length ? [...items, `... ${plural(list.length - next, "more item")}`] : items;
  }

  /** What an object holds besides its enumerable properties. */
  function contents(value, most, show) {
    const fields = (...names) => names.map(name => `${name}: ${show(value[name])}`);
    if (isList(value)) return elements(value, most, show);
    if (value instanceof Set) return elements([...value], most, show);
    if (value instanceof Map) return elements([...value], most, ([key, each]) => `${show(key)} => ${show(each)}`);
    if (value instanceof WeakMap || value instanceof WeakSet) return ["<items unknown>"];
    if (value instanceof Promise) return ["<state unknown>"];
    if (value instanceof DataView) return fields("byteLength", "byteOffset", "buffer");
    if (!(value instanceof ArrayBuffer)) return [];
    const bytes = Array.from(new Uint8Array(value).subarray(0, MOST_BYTES), byte => byte.toString(16).padStart(2, "0"));
    const more = value.byteLength > MOST_BYTES ? ` ... ${plural(value.byteLength - MOST_BYTES, "more byte")}` : "";
    return [`[Uint8Contents]: <${bytes.join(" ")}${more}>`, ...fields("byteLength")];
  }

  function keysOf(value) {
    let keys = Object.keys(value);
    // Indexes come first, and a long array is not read through for them.
    if (isList(value) || value instanceof String) keys = keys.slice(keys.findLastIndex(isIndex) + 1);
    if (apiObjects.has(value)) return keys.filter(key => typeof value[key] !== "function");
    if (value instanceof Error) {
      keys = keys.filter(key => !(["name", "message", "stack"].includes(key) && errorText(value).includes(value[key])));
      keys.push(...["cause", "errors"].filter(key => Object.hasOwn(value, key) && !keys.includes(key)));
    }
    return [...keys, ...Object.getOwnPropertySymbols(value).filter(key => isEnumerable(value, key))];
  }

  function property(value, key, show) {
    const { get, set, enumerable } = Object.getOwnPropertyDescriptor(value, key);
    const accessor = !apiObjects.has(value) && (get || set) && `[${get && set ? "Getter/Setter" : get ? "Getter" : "Setter"}]`;
    return `${enumerable ? keyText(key) : `[${key}]`}: ${accessor || show(value[key])}`;
  }

  function opening(value) {
    if (Object.prototype.toString.call(value) === "[object Arguments]") return "[Arguments] {";
    const size = isList(value) ? value.length : value instanceof Map || value instanceof Set ? value.size : null;
    const title = titleOf(value, size === null ? "" : `(${size})`);
    return (title === "Object" || title === `Array(${size})` ? "" : `${title} `) + (isList(value) ? "[" : "{");
  }

  return function inspect(root, { depth = 2, maxArrayLength = 100, breakLength = 80 } = {}) {
    const parents = [];
    const circular = [];
    let lastOpened = 0;

    function show(value) {
      const level = parents.length;
      if (typeof value === "string" && value.length > Math.max(16, breakLength - 2 * level - 4) && value.includes("\n")) {
        return value.split(/(?<=\n)/).map(quote).join(" +\n  ");
      }
      if (Object(value) !== value) return primitive(value);
      if (typeof value[CUSTOM] === "function") {
        const custom = value[CUSTOM]((depth ?? Infinity) - level, { depth, stylize: text => text }, inspect);
        if (custom !== value) return typeof custom === "string" ? custom : show(custom);
      }
      if (parents.includes(value)) return `[Circular *${circular.indexOf(value) + 1 || circular.push(value)}]`;

      const text = ownText(value);
      const keys = keysOf(value);
      const [open, close] = [text === undefined ? opening(value) : "{", isList(value) ? "]" : "}"];
      if (keys.length === 0 && contents(value, 0, () => "").length === 0) return text ?? open + close;
      if (level > (depth ?? Infinity)) return classOf(value) === null ? titleOf(value) : `[${titleOf(value)}]`;

      parents.push(value);
      lastOpened = level;
      const items = [...contents(value, maxArrayLength ?? Infinity, show), ...keys.map(key => property(value, key, show))];
      parents.pop();
      const reference = circular.includes(value) ? [`<ref *${circular.indexOf(value) + 1}>`] : [];
      const label = [...reference, ...(text === undefined ? [] : [text])].join(" ");
      const list = isList(value) ? { values: value, isCut: value.length > (maxArrayLength ?? Infinity) } : null;
      return arrange({ label, open, close, items, list, levelsInside: lastOpened - level }, breakLength - 2 * level);
    }

    return show(root);
  };
})
