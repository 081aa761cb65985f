// node:assert
const assert = globalThis[Symbol.for("tendigit.modules")].assert();

export default assert;
export const {
  AssertionError, ok, fail, ifError, near, strict, match, doesNotMatch, throws, doesNotThrow, rejects, doesNotReject,
  equal, notEqual, deepEqual, notDeepEqual, strictEqual, notStrictEqual, deepStrictEqual, notDeepStrictEqual,
} = assert;
