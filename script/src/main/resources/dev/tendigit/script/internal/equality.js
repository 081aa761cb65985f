// Whether two values are deeply equal for assert: strictly, or loosely as in Node's legacy mode.
"use strict";

(function ({ prototypeOf }) {
  const BOXES = [Number, String, Boolean, BigInt, Symbol];

  const isObject = value => typeof value === "object" && value !== null;
  const isEnumerable = (object, key) => Object.prototype.propertyIsEnumerable.call(object, key);
  const kindOf = value => Object.prototype.toString.call(value);
  const bytesOf = value => (ArrayBuffer.isView(value) ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : new Uint8Array(value));
  const sameElements = (a, b) => a.length === b.length && a.every((each, i) => each === b[i]);

  return function deepEqual(actual, expected, strict) {
    /** The pairs that are being compared. One that is met again inside itself has no difference of its own. */
    const open = new Map();

    function alike(a, b) {
      if (!isObject(a) || !isObject(b)) return !isObject(a) && !isObject(b) && (Object.is(a, b) || (!strict && a == b));
      if (a === b || open.get(a)?.has(b)) return true;
      if ((strict && prototypeOf(a) !== prototypeOf(b)) || kindOf(a) !== kindOf(b)) return false;
      const partners = open.get(a) ?? new Set();
      open.set(a, partners.add(b));
      const result = sameContents(a, b) && sameProperties(a, b);
      partners.delete(b);
      return result;
    }

    /** Compares what objects of one kind hold besides their enumerable properties. */
    function sameContents(a, b) {
      const same = (...names) => names.every(name => alike(a[name], b[name]));
      if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length;
      if (a instanceof Date) return a.getTime() === b.getTime();
      if (a instanceof RegExp) return same("source", "flags", "lastIndex");
      if (a instanceof Error) return same("name", "message", "cause", "errors");
      if (a instanceof Set || a instanceof Map) return a.size === b.size && sameEntries(a, b);
      if (!strict && (a instanceof Float32Array || a instanceof Float64Array)) return sameElements(a, b);
      if (ArrayBuffer.isView(a) || a instanceof ArrayBuffer || a instanceof SharedArrayBuffer) return sameElements(bytesOf(a), bytesOf(b));
      return !BOXES.some(box => a instanceof box) || Object.is(a.valueOf(), b.valueOf());
    }

    /** In any order. Only the entries that a look-up does not settle are searched for. */
    function sameEntries(a, b) {
      const unmatched = [];
      const paired = new Set();
      for (const [key, value] of b.entries()) {
        if (a.has(key) && (a instanceof Set || alike(a.get(key), value))) paired.add(key);
        else unmatched.push([key, value]);
      }
      return [...a.entries()].every(([key, value]) => {
        if (paired.has(key)) return true;
        const index = unmatched.findIndex(other => alike(key, other[0]) && (a instanceof Set || alike(value, other[1])));
        return index >= 0 && unmatched.splice(index, 1);
      });
    }

    const keysOf = value => (strict ? [...Object.keys(value), ...Object.getOwnPropertySymbols(value).filter(key => isEnumerable(value, key))] : Object.keys(value));

    function sameProperties(a, b) {
      const keys = keysOf(a);
      return keys.length === keysOf(b).length && keys.every(key => isEnumerable(b, key) && alike(a[key], b[key]));
    }

    return alike(actual, expected);
  };
})
