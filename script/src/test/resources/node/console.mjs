// console.txt is what Node prints on both streams; .ci/node holds it to that.
const plus = Object.assign;
const count = (length, make = i => i) => Array.from({ length }, (_, i) => make(i));
const error = (made, stack) => plus(made, { stack });
class Point { x = 1; #hidden; method() {} }
class Stack extends Array {}
class Table extends Map {}
class Failure extends Error {}
const ring = { name: "ring" };
ring.self = ring;
const twice = [1];
const deep = { a: { b: { c: { d: { e: 1 } }, list: [1], point: new Point(), map: new Map([[1, 2]]), none: {}, date: new Date(0), f() {} } } };

const VALUES = [
  0, -0, 1e21, NaN, 10n, true, null, undefined, "text", Symbol("s"),
  [-0, 10n, "text", Symbol("s"), null, undefined],
  ["it's", `'"`, "'\"`", "'\"${", "a\nb\t\\\b\0\x1b\x7f\x9f"], ["é😀", "\ud800", ""],
  { long: `${"a".repeat(40)}\n${"b".repeat(40)}\nc` },
  {}, [], [[]], { a: 1, "b-c": 2, 3: 3, $d: 4, _e: 5, é: 6, "": 7, "it's": 8 }, { [Symbol("s")]: 1, ["__proto__"]: 2 },
  { get a() { return 1; }, set b(_) {}, get c() { return 1; }, set c(_) {} }, Object.defineProperty({}, "a", { value: 1 }),
  Object.create(null), plus(Object.create(null), { a: 1 }), Object.create({ a: 1 }), new Point(), new (class {})(), { constructor: Point },
  { [Symbol.toStringTag]: "Own" }, new (class Tagged { get [Symbol.toStringTag]() { return "Tag"; } })(), Math, JSON, Point.prototype,
  function named() {}, [() => {}, async function later() {}, function* each() {}, async function* both() {}], Point, Stack, [class {}],
  plus(function extra() {}, { a: 1 }), Math.max, { method() {} },
  Array(3), [1, , , 4], [, 1], plus([1], { a: 1 }), Stack.of(1), "ab".match(/(b)/), (function () { return arguments; })(1), plus([], { 4e9: 1 }),
  count(6), count(7), count(26, i => i * 7), count(101), count(120, i => `s${i}`), count(30, i => i / 8), count(8, i => "abc".repeat(i)),
  count(8, i => ({ i })), count(7, i => [i, i]), count(9, i => "漢".repeat(i % 3)), { list: count(30), bigs: count(9, i => 9n ** BigInt(i)) },
  plus(count(8), { a: 1 }), count(7, i => "x".repeat(30)),
  ...[48, 49, 50, 51].map(n => ({ a: "x".repeat(n), b: 1, c: 2 })), { a: { b: "x".repeat(62), c: 1 }, d: [{ e: "y".repeat(70) }] },
  new Map(), new Set(), new Map([["a", { b: 1 }], [[1], null]]), new Set([1, "a"]), new Table([[1, 2]]), plus(new Set([1]), { a: 1 }),
  new Set(count(8)), new WeakMap(), new WeakSet(), (function* () {})(), [1].values(),
  new Number(-0), new String("ab"), new Boolean(false), Object(1n), Object(Symbol("s")), plus(new Number(1), { a: 1 }),
  new Date(0), new Date(NaN), plus(new Date(0), { a: 1 }), /a\/b/gi, plus(/a/, { a: 1 }),
  Uint8Array.of(1, 2), new Float64Array(0), new Int16Array(30), BigInt64Array.of(1n), Uint8Array.of(1, 255).buffer, new DataView(new ArrayBuffer(2), 1),
  deep, [[[[1]]]], [[[plus(Object.create(null), { a: 1 })]]], ring, [ring, ring], [twice, twice], new Proxy({ a: 1 }, {}),
  { [Symbol.for("nodejs.util.inspect.custom")]: () => "my own" }, [{ [Symbol.for("nodejs.util.inspect.custom")]: () => ({ a: 1 }) }],
  error(new Error("a"), "Error: a\n    at b"), { e: error(new Error("a"), "Error: a\n    at b") }, error(new TypeError("a"), ""),
  plus(error(new Error("a"), "Error: a\n    at b"), { code: 1 }), error(new Error("a", { cause: 1 }), "Error: a"),
  error(new Failure("a"), "Error: a\n    at b"), error(new AggregateError([1], "a"), "AggregateError: a"),
];
VALUES.forEach(value => console.log(value));

console.log();
console.log("a", 1, "b", ["c"]);
console.log(1, "%s", "a");
console.log("100%%");
console.log("%d%% %z %", 1);
console.log("%s and %s", "one");
console.log("%s", "a", "b", { c: "d" });
for (const format of ["%s", "%d", "%i", "%f", "%j", "%O", "%c|"]) {
  const values = ["4.5x", "", -0, 4.5, null, undefined, Symbol("s"), [1, [2]], { a: { b: 1 } }, { toString: () => "7" }, new Point(), new Date(0)];
  console.log(values.map(() => format).join(" "), ...values);
}
console.log("%s %d %i %f %j %o", 1n, 1n, 1n, 1n, ring, { a: "b" });

console.dir("text");
console.dir(deep, { depth: 0 });
console.dir(deep, { depth: null });
console.dir({ a: { b: { c: { d: 1 } } } }, { depth: Infinity });
console.dir(count(5), { maxArrayLength: 2 });
console.dir({ a: 1, b: 2 }, { breakLength: 10 });

console.info("info");
console.debug("debug");
console.warn("warn %d", 1);
console.error({ error: "a" });
console.assert(true, "unseen");
console.assert(false);
console.assert(0, "%s of", "one", 2);

console.count();
console.count("default");
console.count(1);
console.countReset();
console.count();

console.group("outer %d", 1);
console.log("two\nlines");
console.groupCollapsed();
console.error("deeper");
console.table([1]);
console.groupEnd();
console.count();
console.groupEnd();
console.groupEnd();
console.log("back");

console.table([{ a: 1, b: "x" }, { b: true, c: -0 }, 7, null]);
console.table({ one: { a: 1, b: 2 } }, ["b", "z"]);
console.table([[1, "it's"], [[1, 2, 3, 4, 5], { a: { b: 1 } }], [{ a: 1, b: 2, c: 3 }, "漢字"]]);
console.table([{ b: 1, 2: 1 }, { 1: undefined }]);
console.table(new Map([["a", 1n]]));
console.table(new Set(["a"]));
console.table([]);
console.table("text");
