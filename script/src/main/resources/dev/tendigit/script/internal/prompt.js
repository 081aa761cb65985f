// What the prompt needs besides evaluating.
"use strict";

(function ({ host, inspect }) {
  /** The names that const, let and class have declared, which are no properties of the global object. */
  const declared = new Set();

  /** Only a module may await at its top, so at the prompt such a line runs in a function, and declares a global. */
  function prepare(code) {
    host.forgetWarnings();
    for (const [, name] of code.matchAll(/\b(?:const|let|class)\s+([\w$]+)/g)) declared.add(name);
    if (!/^\s*(?:(?:const|let|var)\s[^=]+=[^={]*)?\bawait\b/.test(code)) return code;
    return `(async () => (${code.replace(/^\s*(?:const|let|var)\s/, "").replace(/;\s*$/, "")}))()`;
  }

  function show(value) {
    if (value instanceof Promise) return void value.then(show);
    if (value === undefined) return;
    globalThis._ = value;
    host.print(inspect(value), true);
  }

  /** The value of a path such as `calc.exact`, in an array; an empty one if there is none. Nothing is called. */
  function valueOf(path) {
    try {
      return [(0, eval)(path)];
    } catch {
      return [];
    }
  }

  function namesIn(value) {
    const ends = value === null || value === undefined || value === Object.prototype || value === Function.prototype;
    return ends ? [] : [...Object.getOwnPropertyNames(value), ...namesIn(Object.getPrototypeOf(value))];
  }

  /** Every way of finishing the name at the end of this text, as the whole text. */
  function complete(typed) {
    const [, before, path, start] = /^(.*?)((?:[A-Za-z_$][\w$]*\.)*)([\w$]*)$/s.exec(typed);
    if (before.endsWith(".")) return [];
    const names = path ? valueOf(path.slice(0, -1)).flatMap(namesIn) : [...namesIn(globalThis), ...[...declared].filter(name => valueOf(name).length)];
    return [...new Set(names)].filter(name => name.startsWith(start) && /^[A-Za-z_$][\w$]*$/.test(name) && name !== "constructor").map(name => before + path + name);
  }

  return { prepare, show, complete };
})
