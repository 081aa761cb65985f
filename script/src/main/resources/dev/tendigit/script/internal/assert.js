// Node's assert, and `near`. The result is its loose legacy mode, whose `strict` is the global `assert`.
"use strict";

(function ({ part, expect, callback, inspect }) {
  class AssertionError extends Error {
    constructor(details = {}) {
      const { message, ...rest } = typeof details === "string" ? { message: details } : details;
      // Through super(), the stack would start after this frame, which the engine hides, and so be empty.
      return Object.assign(Object.setPrototypeOf(new Error(message), new.target.prototype), { code: "ERR_ASSERTION" }, rest);
    }
  }
  AssertionError.prototype.name = "AssertionError";

  const shown = value => inspect(value, { depth: 8, breakLength: Infinity });
  const shownError = thrown => (thrown instanceof Error ? String(thrown) : shown(thrown));

  /** The user's message comes before the reason, unless it is an error, which is thrown as it is. */
  function fail(message, reason, details) {
    if (message instanceof Error) throw message;
    const generatedMessage = message === undefined;
    throw new AssertionError({ message: [message, reason].filter(each => each !== undefined).join(": "), generatedMessage, ...details });
  }

  function ok(actual, message) {
    if (!actual) fail(message, message === undefined ? "the assertion failed" : undefined, { actual, expected: true, operator: "==" });
  }

  // ---- Comparing

  const comparing = (operator, holds, wanted = "") => (...given) => {
    if (given.length < 2) throw new TypeError(`assert.${operator}() takes the actual and the expected value`);
    const [actual, expected, message] = given;
    if (!holds(actual, expected)) fail(message, `expected ${wanted}${shown(expected)}, got ${shown(actual)}`, { actual, expected, operator });
  };

  const not = holds => (a, b) => !holds(a, b);
  const looseEqual = (a, b) => a == b || Object.is(a, b);
  const deepEqual = strict => (a, b) => part("equality")(a, b, strict);

  const matching = (who, wanted) => (actual, pattern) =>
    expect(pattern instanceof RegExp, who, "a regular expression after the text", pattern) && typeof actual === "string" && pattern.test(actual) === wanted;

  /** Null, a blank or a list would count as 0, and so be near it. */
  function near(actual, expected, tolerance, message) {
    const number = value => (["number", "bigint"].includes(typeof value) || (typeof value === "string" && value.trim()) ? Number(value) : NaN);
    if (!(Math.abs(number(actual) - number(expected)) <= number(tolerance))) {
      fail(message, `expected ${shown(expected)} within ${shown(tolerance)}, got ${shown(actual)}`, { actual, expected, operator: "near" });
    }
  }

  // ---- Errors

  /** What is expected of an error: a pattern, a class, a function that returns true, or some properties. */
  function fits(who, thrown, expected) {
    if (expected === undefined || expected === null) return true;
    if (expected instanceof RegExp) return expected.test(String(thrown));
    if (typeof expected === "function") {
      if (expected.prototype !== undefined && thrown instanceof expected) return true;
      return expected !== Error && !(expected.prototype instanceof Error) && expected(thrown) === true;
    }
    if (typeof thrown !== "object" || thrown === null) return false;
    const names = [...Object.keys(expected), ...(expected instanceof Error ? ["name", "message"] : [])];
    expect(names.length > 0, who, "an object with some of the error's properties", expected);
    return names.every(name =>
      expected[name] instanceof RegExp && typeof thrown[name] === "string"
        ? expected[name].test(thrown[name])
        : name in thrown && deepEqual(true)(thrown[name], expected[name]));
  }

  /** Each of these two judges how an action ended: with `{ thrown }`, or with nothing. The message may come second. */
  function expectError(who, ending, expected, message) {
    if (typeof expected === "string") {
      expect(message === undefined, who, "a regular expression, a class, a function or an object before the message", expected);
      if (ending && (ending.thrown?.message ?? ending.thrown) === expected) {
        throw new TypeError(`${who} takes a string for its own message; to check the error's, use a regular expression`);
      }
      return expectError(who, ending, undefined, expected);
    }
    expect(expected === undefined || expected === null || Object(expected) === expected, who, "a regular expression, a class, a function or an object", expected);
    if (!ending) fail(message?.toString(), "expected an error, and none was thrown");
    if (!fits(who, ending.thrown, expected)) {
      fail(message, `expected an error like ${shownError(expected)}, got ${shownError(ending.thrown)}`, { actual: ending.thrown, expected });
    }
  }

  function expectNoError(who, ending, unwanted, message) {
    if (!ending) return;
    if (typeof unwanted === "string") return expectNoError(who, ending, undefined, unwanted);
    expect(!unwanted || unwanted instanceof RegExp || typeof unwanted === "function", who, "a regular expression, a class or a function", unwanted);
    if (fits(who, ending.thrown, unwanted)) fail(message?.toString(), `expected no error, got ${shownError(ending.thrown)}`, { actual: ending.thrown });
    throw ending.thrown;
  }

  const throwing = (who, judge) => (action, expected, message) => {
    callback(who, action);
    let ending;
    try {
      action();
    } catch (thrown) {
      ending = { thrown };
    }
    judge(who, ending, expected, message);
  };

  const rejecting = (who, judge) => async (action, expected, message) => {
    const promise = typeof action === "function" ? action() : action;
    expect(typeof promise?.then === "function" && typeof promise.catch === "function", who, "a promise, or a function that gives one", promise);
    judge(who, await Promise.resolve(promise).then(() => undefined, thrown => ({ thrown })), expected, message);
  };

  // ---- The two modes

  const shared = {
    AssertionError,
    ok,
    near,
    fail: message => fail(message ?? "Failed", undefined, { operator: "fail" }),
    strictEqual: comparing("strictEqual", Object.is),
    notStrictEqual: comparing("notStrictEqual", not(Object.is), "anything but "),
    deepStrictEqual: comparing("deepStrictEqual", deepEqual(true)),
    notDeepStrictEqual: comparing("notDeepStrictEqual", not(deepEqual(true)), "anything but "),
    match: comparing("match", matching("assert.match()", true), "a match for "),
    doesNotMatch: comparing("doesNotMatch", matching("assert.doesNotMatch()", false), "no match for "),
    throws: throwing("assert.throws()", expectError),
    doesNotThrow: throwing("assert.doesNotThrow()", expectNoError),
    rejects: rejecting("assert.rejects()", expectError),
    doesNotReject: rejecting("assert.doesNotReject()", expectNoError),
    ifError(actual) {
      if (actual !== undefined && actual !== null) fail(undefined, `expected no error, got ${shownError(actual)}`, { actual, operator: "ifError" });
    },
  };

  const strict = (actual, message) => ok(actual, message);
  Object.assign(strict, shared, {
    strict,
    equal: shared.strictEqual,
    notEqual: shared.notStrictEqual,
    deepEqual: shared.deepStrictEqual,
    notDeepEqual: shared.notDeepStrictEqual,
  });

  return Object.assign((actual, message) => ok(actual, message), shared, {
    strict,
    equal: comparing("equal", looseEqual),
    notEqual: comparing("notEqual", not(looseEqual), "anything but "),
    deepEqual: comparing("deepEqual", deepEqual(false)),
    notDeepEqual: comparing("notDeepEqual", not(deepEqual(false)), "anything but "),
  });
})
