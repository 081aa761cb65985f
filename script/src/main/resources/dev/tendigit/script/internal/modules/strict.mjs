// node:assert/strict
export * from "node:assert";
export {
  strict as default, strictEqual as equal, notStrictEqual as notEqual, deepStrictEqual as deepEqual, notDeepStrictEqual as notDeepEqual,
} from "node:assert";
