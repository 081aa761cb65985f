// The common part of Node's assert, in its strict mode, and `near`.
"use strict";

(function ({ expect, callback, inspect }) {
  class AssertionError extends Error {
    constructor(details = {}) {
      const { message, ...rest } = typeof details === "string" ? { message: details } : details;
      // Through super(), the stack would start after this frame, which the engine hides, and so be empty.
      return Object.assign(Object.setPrototypeOf(new Error(message), new.target.prototype), { code: "ERR_ASSERTION" }, rest);
    }
  }
  AssertionError.prototype.name = "AssertionError";

  /** The user's message comes before ours, unless it is an error, which is thrown as it is. */
  function fail(message, reason, details) {
    if (message instanceof Error) throw message;
    throw new AssertionError({ message: [message, reason].filter(each => each !== undefined).join(": "), ...details });
  }

  function assert(condition, message = "the assertion failed") {
    if (!condition) fail(message);
  }

  const same = (a, b) => a === b || Object.is(a, b);

  function alike(a, b) {
    if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return same(a, b);
    // A sweep's states have prototypes of the engine's, which only inherit from the usual ones.
    if (Object.getPrototypeOf(a)?.constructor !== Object.getPrototypeOf(b)?.constructor) return false;
    if (a instanceof Map || a instanceof Set) return alikeInAnyOrder([...a], [...b]);
    if (a instanceof Date || a instanceof RegExp || a instanceof Error) return String(a) === String(b) && (!(a instanceof Date) || +a === +b);
    const names = Object.keys(a);
    return names.length === Object.keys(b).length && names.every(name => Object.hasOwn(b, name) && alike(a[name], b[name]));
  }

  function alikeInAnyOrder(ours, theirs) {
    return ours.length === theirs.length && ours.every(each => {
      const index = theirs.findIndex(other => alike(each, other));
      return index >= 0 && theirs.splice(index, 1);
    });
  }

  const comparing = (holds, wanted = "") => (actual, expected, message) => {
    if (!holds(actual, expected)) fail(message, `expected ${wanted}${inspect(expected)}, got ${inspect(actual)}`, { actual, expected });
  };

  const matching = (who, wanted) => (actual, pattern) =>
    expect(pattern instanceof RegExp, who, "a regular expression after the text", pattern) && typeof actual === "string" && actual.search(pattern) >= 0 === wanted;

  /** What is expected of an error: a pattern, a class, a function that returns true, or some properties. */
  function fits(thrown, expected) {
    if (expected === undefined) return true;
    if (expected instanceof RegExp) return String(thrown).search(expected) >= 0;
    if (typeof expected === "function") {
      if (expected.prototype !== undefined && thrown instanceof expected) return true;
      return expected !== Error && !(expected.prototype instanceof Error) && expected(thrown) === true;
    }
    const names = [...Object.keys(expected), ...(expected instanceof Error ? ["name", "message"] : [])];
    return names.every(name => (expected[name] instanceof RegExp ? fits(thrown?.[name], expected[name]) : alike(thrown?.[name], expected[name])));
  }

  /** Gives a function that judges an ending, which is `{ thrown }` or nothing. As in Node, the message may come second. */
  function judging(who, wanted, expected, message) {
    if (typeof expected === "string" && message === undefined) return judging(who, wanted, undefined, expected);
    const known = expected === undefined || typeof expected === "function" || (typeof expected === "object" && expected !== null);
    expect(known, who, "a regular expression, a class, a function or an object after the function", expected);
    return ending => {
      if (wanted && !ending) fail(message, "expected an error, and none was thrown");
      if (!ending) return;
      if (wanted && expected === undefined && ending.thrown?.message === message && message !== undefined) {
        throw new TypeError(`${who} takes a string for its own message; to check the error's, use a regular expression`);
      }
      const asExpected = fits(ending.thrown, expected);
      if (wanted && !asExpected) fail(message, `expected an error like ${inspect(expected)}, got ${ending.thrown}`);
      if (!wanted && asExpected) fail(message, `expected no error, got ${ending.thrown}`);
      if (!wanted) throw ending.thrown;
    };
  }

  const throwing = (who, wanted) => (action, expected, message) => {
    callback(who, action);
    const judge = judging(who, wanted, expected, message);
    try {
      action();
    } catch (thrown) {
      return judge({ thrown });
    }
    judge();
  };

  const rejecting = (who, wanted) => async (action, expected, message) => {
    const judge = judging(who, wanted, expected, message);
    const promise = typeof action === "function" ? action() : action;
    expect(typeof promise?.then === "function", who, "a promise, or a function that gives one", promise);
    return promise.then(() => judge(), thrown => judge({ thrown }));
  };

  Object.assign(assert, {
    AssertionError,
    ok: (condition, message) => assert(condition, message),
    fail: (message = "failed") => fail(message),
    equal: comparing(same),
    notEqual: comparing((a, b) => !same(a, b), "anything but "),
    deepEqual: comparing(alike),
    notDeepEqual: comparing((a, b) => !alike(a, b), "anything but "),
    match: comparing(matching("assert.match()", true), "a match for "),
    doesNotMatch: comparing(matching("assert.doesNotMatch()", false), "no match for "),
    throws: throwing("assert.throws()", true),
    doesNotThrow: throwing("assert.doesNotThrow()", false),
    rejects: rejecting("assert.rejects()", true),
    doesNotReject: rejecting("assert.doesNotReject()", false),
    ifError: value => assert(value === undefined || value === null, `expected no error, got ${inspect(value)}`),
    near(actual, expected, tolerance, message) {
      if (!(Math.abs(actual - expected) <= tolerance)) fail(message, `expected ${expected} within ${tolerance}, got ${actual}`, { actual, expected });
    },
  });
  return Object.assign(assert, {
    strict: assert,
    strictEqual: assert.equal,
    notStrictEqual: assert.notEqual,
    deepStrictEqual: assert.deepEqual,
    notDeepStrictEqual: assert.notDeepEqual,
  });
})
