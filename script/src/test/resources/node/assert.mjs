// Prints the verdict of each case. assert.txt is what Node prints; .ci/node holds it to that.
import loose, { AssertionError, deepEqual } from "node:assert";
import strict, { equal } from "node:assert/strict";

async function verdict(check) {
  try {
    await check();
    return "passes";
  } catch (thrown) {
    return thrown instanceof AssertionError ? "fails" : `throws ${thrown?.name ?? thrown}`;
  }
}

const text = f => String(f).replace(/^\w+ => |^\(\) => /, "");
const plus = Object.assign;
const symbol = Symbol("s");
const bare = fields => plus(Object.create(null), fields);
const cycle = (n, length = 1) => {
  const ring = Array.from({ length }, () => ({ n }));
  ring.forEach((each, i) => (each.next = ring[(i + 1) % length]));
  return ring[0];
};
const holdingItself = set => set.add(set);
const bytes = (...values) => Uint8Array.of(...values);
const hidden = value => Object.defineProperty({}, "a", { value });
class Point { x = 1; }
class List extends Array {}
class Secret { #n; constructor(n) { this.#n = n; } }

const PAIRS = [
  () => [1, 1], () => [1, "1"], () => [0, -0], () => [NaN, NaN], () => [1, 1n], () => [null, undefined], () => [0, false],
  () => ["", 0], () => [symbol, symbol], () => [Symbol("s"), symbol], () => [() => 1, () => 1], () => [null, {}],
  () => [1, [1]], () => ["a", new String("a")],
  () => [[], []], () => [[0], [-0]], () => [[1], ["1"]], () => [[NaN], [NaN]], () => [Array(3), []], () => [Array(1), [undefined]],
  () => [[, 1], [, 1]], () => [[1, , 3], [1, 2, ,]], () => [[1, 2], [2, 1]], () => [plus([1], { a: 1 }), [1]], () => [[], {}],
  () => [[1], { 0: 1 }], () => [List.of(1), [1]], () => [(function () { return arguments; })(1), { 0: 1 }],
  () => [{ a: 1, b: 2 }, { b: 2, a: 1 }], () => [{ a: undefined }, {}], () => [{ a: undefined }, { b: undefined }],
  () => [{ a: { b: [1] } }, { a: { b: [2] } }], () => [{ a: null }, { a: undefined }], () => [bare({ a: 1 }), { a: 1 }],
  () => [new Point(), { x: 1 }], () => [new Point(), new Point()], () => [new Secret(1), new Secret(2)],
  () => [Object.create({ a: 1 }), Object.create({ a: 1 })], () => [Object.create({ a: 1 }), {}], () => [hidden(1), hidden(2)],
  () => [{ a: 1 }, plus(hidden(1), { b: 1 })], () => [{ get a() { return 1; } }, { a: 1 }], () => [new Proxy([1], {}), [1]],
  () => [{ [symbol]: 1 }, { [symbol]: 1 }], () => [{ [symbol]: 1 }, { [symbol]: 2 }], () => [{}, { [symbol]: 1 }],
  () => [{ [Symbol.toStringTag]: "A" }, {}],
  () => [new Number(1), new Number(1)], () => [new Number(1), new Number(2)], () => [new Number(0), new Number(-0)],
  () => [new String("a"), new String("b")], () => [new Boolean(true), new Boolean(false)], () => [Object(1n), Object(2n)],
  () => [Object(symbol), Object(Symbol("s"))], () => [plus(new Number(1), { a: 1 }), new Number(1)],
  () => [new Date(1), new Date(1)], () => [new Date(1), new Date(2)], () => [new Date(NaN), new Date(NaN)],
  () => [plus(new Date(1), { a: 1 }), new Date(1)], () => [new Date(1), {}],
  () => [/a/g, /a/g], () => [/a/g, /a/i], () => [/a/, /b/], () => [plus(/a/g, { lastIndex: 1 }), /a/g],
  () => [new Error("a"), new Error("a")], () => [new Error("a"), new Error("b")], () => [new Error("a"), new TypeError("a")],
  () => [plus(new Error("a"), { code: 1 }), plus(new Error("a"), { code: 2 })], () => [new Error("a"), { message: "a" }],
  () => [new Error("a", { cause: 1 }), new Error("a", { cause: 2 })], () => [new Error("a", { cause: [1] }), new Error("a", { cause: [1] })],
  () => [new Error("a", { cause: undefined }), new Error("a")], () => [new AggregateError([1]), new AggregateError([2])],
  () => [new Set([1, 2]), new Set([2, 1])], () => [new Set([1]), new Set(["1"])], () => [new Set([1]), new Set([1, 2])],
  () => [new Set([[1], [1]]), new Set([[1], [2]])], () => [new Set([[1], [2]]), new Set([[2], [1]])], () => [new Set([1]), [1]],
  () => [plus(new Set(), { a: 1 }), new Set()], () => [new Set([null]), new Set([undefined])],
  () => [new Map([[1, [2]]]), new Map([[1, [2]]])], () => [new Map([[1, 2]]), new Map([[1, "2"]])], () => [new Map([[1, 2]]), new Map([["1", 2]])],
  () => [new Map([[1, undefined]]), new Map([[2, undefined]])], () => [new Map([[{}, 1], [{}, 2]]), new Map([[{}, 2], [{}, 1]])],
  () => [new Map([[{}, 1], [{}, 1]]), new Map([[{}, 1], [{}, 2]])], () => [new Map(), new Set()],
  () => [new WeakMap(), new WeakMap()], () => [Promise.resolve(1), Promise.resolve(2)],
  () => [bytes(1), bytes(1)], () => [bytes(1), bytes(2)], () => [bytes(1), Int8Array.of(1)], () => [bytes(1), [1]],
  () => [Float64Array.of(0), Float64Array.of(-0)], () => [Float64Array.of(NaN), Float64Array.of(NaN)], () => [bytes(1, 2).subarray(1), bytes(2)],
  () => [bytes(1).buffer, bytes(1).buffer], () => [bytes(1).buffer, bytes(2).buffer], () => [new ArrayBuffer(1), new ArrayBuffer(2)],
  () => [new SharedArrayBuffer(1), new SharedArrayBuffer(2)], () => [new DataView(bytes(1).buffer), new DataView(bytes(2).buffer)],
  () => [new DataView(bytes(1, 2).buffer, 1), new DataView(bytes(2).buffer)],
  () => [cycle(1), cycle(1)], () => [cycle(1), cycle(2)], () => [cycle(1, 3), cycle(1, 3)], () => [cycle(1), { n: 1, next: { n: 1, next: {} } }],
  () => [cycle(1), cycle(1, 2)], () => [{ n: 1, next: cycle(1) }, cycle(1)], () => [holdingItself(new Set()), holdingItself(new Set())],
  () => (one => [[one, one], [[1], [2]]])([1]), () => (one => [[one, one], [[1], [1]]])([1]),
];

for (const pair of PAIRS) {
  const verdicts = [];
  for (const assert of [strict, loose]) {
    for (const name of ["equal", "notEqual", "deepEqual", "notDeepEqual"]) {
      verdicts.push(await verdict(() => assert[name](...pair())), await verdict(() => assert[name](...pair().reverse())));
    }
  }
  console.log(`${verdicts.map(each => each[0]).join("")} ${text(pair)}`);
}

const boom = () => { throw plus(new RangeError("boom"), { code: 7, list: [1] }); };
const calm = () => {};
const raise = value => () => { throw value; };
const thrownBy = action => { try { action(); } catch (thrown) { return thrown; } };

const CASES = [
  a => a(1), a => a(0), a => a(), a => a.ok(), a => a.ok(""), a => a.ok([]), a => a(0, new TypeError()), a => a(1, new TypeError()),
  a => a.fail(), a => a.fail("why"), a => a.fail(new TypeError()),
  a => a.equal(), a => a.equal(undefined), a => a.notEqual(1), a => a.deepEqual(undefined), a => a.notDeepEqual(1),
  a => a.strictEqual(undefined), a => a.notStrictEqual(1), a => a.deepStrictEqual(undefined), a => a.notDeepStrictEqual(1),
  a => a.equal(undefined, undefined), a => a.equal(1, 2, new TypeError()),
  () => loose.strictEqual(1, "1"), () => loose.notStrictEqual(1, "1"), () => loose.deepStrictEqual([1], ["1"]),
  () => loose.notDeepStrictEqual([1], ["1"]), () => loose.strict.equal(1, "1"), () => equal(1, "1"), () => deepEqual([1], ["1"]),
  a => a.match("abc", /b/), a => a.match("abc", /d/), a => a.match(1, /1/), a => a.match("a", "a"), a => a.match("ab", plus(/a/g, { lastIndex: 1 })),
  a => a.doesNotMatch("abc", /d/), a => a.doesNotMatch("abc", /b/), a => a.doesNotMatch(1, /2/), a => a.doesNotMatch("a", "b"),
  a => a.ifError(null), a => a.ifError(), a => a.ifError(0), a => a.ifError(new TypeError()),
  a => a.throws(boom), a => a.throws(calm), a => a.throws(1), a => a.throws(async () => {}), a => a.throws(raise(undefined)),
  a => a.throws(boom, RangeError), a => a.throws(boom, Error), a => a.throws(boom, TypeError), a => a.throws(boom, Point), a => a.throws(raise(1), Error),
  a => a.throws(raise(new Point()), Point), a => a.throws(boom, /^RangeError: boom$/), a => a.throws(boom, /^boom/), a => a.throws(raise(symbol), /s/),
  a => a.throws(boom, e => e.code === 7), a => a.throws(boom, () => 1), a => a.throws(boom, calm), a => a.throws(boom, raise(new TypeError())),
  a => a.throws(boom, async () => true),
  a => a.throws(boom, {}), a => a.throws(boom, []), a => a.throws(boom, { code: 7, list: [1] }), a => a.throws(boom, { code: "7" }),
  () => loose.throws(boom, { code: "7" }), a => a.throws(boom, { message: /oo/, name: "RangeError" }), a => a.throws(boom, { code: /7/ }),
  a => a.throws(boom, { missing: undefined }), a => a.throws(boom, { missing: /undefined/ }), a => a.throws(raise({ a: /x/ }), { a: /x/ }),
  a => a.throws(raise("boom"), { length: 4 }), a => a.throws(raise(null), { a: 1 }), a => a.throws(raise(1), {}),
  a => a.throws(boom, new RangeError("boom")), a => a.throws(boom, new Error("boom")), a => a.throws(boom, new RangeError("bang")),
  a => a.throws(boom, "why"), a => a.throws(calm, "why"), a => a.throws(boom, "boom"), a => a.throws(raise("boom"), "boom"),
  a => a.throws(boom, "why", "why"), a => a.throws(boom, 1), a => a.throws(boom, null), a => a.throws(boom, undefined, "boom"),
  a => a.throws(calm, Error, new TypeError()),
  a => a.doesNotThrow(calm), a => a.doesNotThrow(boom), a => a.doesNotThrow(boom, RangeError), a => a.doesNotThrow(boom, TypeError),
  a => a.doesNotThrow(boom, /boom/), a => a.doesNotThrow(boom, /bang/), a => a.doesNotThrow(boom, "why"), a => a.doesNotThrow(boom, { code: 7 }),
  a => a.doesNotThrow(calm, { code: 7 }), a => a.doesNotThrow(boom, () => true), a => a.doesNotThrow(1),
  a => a.rejects(async () => boom()), a => a.rejects(Promise.reject(1)), a => a.rejects(Promise.resolve()), a => a.rejects(boom), a => a.rejects(calm),
  a => a.rejects(1), a => a.rejects(async () => boom(), TypeError), a => a.rejects(async () => boom(), { code: 7 }), a => a.rejects(async () => boom(), {}),
  a => a.rejects({ then: (_, reject) => reject(1) }), a => a.rejects({ then: (_, reject) => reject(1), catch() {} }),
  a => a.rejects({ then: resolve => void resolve(1), catch() {} }),
  a => a.doesNotReject(async () => {}), a => a.doesNotReject(async () => boom()), a => a.doesNotReject(async () => boom(), TypeError), a => a.doesNotReject(calm),
  a => a.throws(() => a.equal(1, 2), { name: "AssertionError", code: "ERR_ASSERTION", actual: 1, expected: 2, operator: "strictEqual", generatedMessage: true }),
  a => a.throws(() => a.deepEqual(1, 2, "why"), { message: /^why/, operator: "deepStrictEqual", generatedMessage: false }),
  a => a.throws(() => a(0, "why"), { message: "why", actual: 0, expected: true, operator: "==" }),
  a => a.throws(() => a.fail(), { message: "Failed" }),
  a => a.throws(raise(new a.AssertionError({ message: "why", actual: 1 })), { message: "why", actual: 1, code: "ERR_ASSERTION" }),
  a => a(thrownBy(a.fail) instanceof Error), a => a.equal(a.strict, a), a => a.equal(loose.strict, a),
];

for (const check of CASES) console.log(`${text(check)} ${await verdict(() => check(strict))}`);
