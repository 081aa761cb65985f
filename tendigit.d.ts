// The globals of `tendigit script`, and of glue. For an editor's help, start a script with:
//   /// <reference path="path/to/tendigit.d.ts" />

/** A JavaScript number, or digits as text such as "1.234567891E-05". Either is rounded to ten digits. */
type Numeral = number | string;

/** The id of a registered model. */
type ModelId = "hp25" | "hp29c" | "hp65" | "hp67" | (string & {});

/** Who answers in a game. */
type Answerer = "rules" | ModelId;

/** Indexed by register number, where R.3 is 13, or by a name that a source gave. The HP-65 has no register 0, and the HP-67's 20 to 25 are also A to E and I. */
type Registers<T> = T[] & { [name: string]: T };

/** The stack and registers as exact ten-digit text, such as "-1.500000000E-03". */
interface ExactNumbers {
  x: string;
  y: string;
  z: string;
  t: string;
  lastX: string;
  readonly registers: Registers<string>;
}

/** What `run --json` prints. `pauses`, `steps`, `seconds` and `stopped` are those of the last press or step. */
interface State {
  display: string;
  error: boolean;
  x: string;
  y: string;
  z: string;
  t: string;
  lastX: string;
  /** Those that are not zero, by number. */
  registers: Record<string, string>;
  pauses: string[];
  steps: number;
  seconds: number;
  /** The next step to execute. */
  step: number;
  angle: "deg" | "rad" | "grd";
  flags: Record<string, boolean>;
  stopped: null | "steps" | "pauses" | "breakpoint" | "watch" | "cancelled";
}

interface Step {
  step: number;
  keycodes: string;
  mnemonic: string;
}

/** A step that has just been executed. */
interface ExecutedStep extends Step {
  /** What the real machine would have needed for it. */
  seconds: number;
}

/** A whole machine: the contents of a state file, frozen. It survives JSON.stringify and JSON.parse. */
type Snapshot = Readonly<Record<string, unknown>>;

/** How a listing is read: as with --strict, --prefer and --print-as. */
interface ReadingOptions {
  strict?: boolean;
  prefer?: "codes" | "keys";
  printAs?: "PAUSE" | "R/S";
}

/** Something that was mended, assumed or left out when a program was read. */
interface Note {
  line: number;
  text: string;
}

/** For each name, its values: as `--for` takes them, such as "1..100" or "0..1:0.05", or one by one. The last varies fastest. */
type Cases = Record<string, Numeral | Iterable<Numeral>> | Record<string, Numeral>[];

/** The machine after one case. */
interface CaseState extends State {
  for: Record<string, string>;
}

/** What counts as a program's result. Several may be given in an array, or with commas between. */
type Keep = "x" | "y" | "z" | "t" | "lastx" | "registers" | (string & {});

interface Verdict {
  cases: number;
  differences: number;
  /** The cases in which both programs give an error. */
  errors: number;
  first: { for: Record<string, string>; a: State; b: State } | null;
}

interface Review {
  file: string;
  model: ModelId;
  findings: { line: number; step: number; severity: "error" | "note"; message: string }[];
  steps: number;
  labels: string[];
  registers: number[];
}

interface Shrinking {
  before: number;
  after: number;
  rewrites: { rule: string; step: number; line?: number; before: string; after: string; saved: number; reason: string }[];
  entries: string[];
  notes: string[];
  /** A fresh one that has the shorter program. */
  readonly calculator: Calculator;
}

interface Translation {
  steps: number;
  /** From the keys that start the original, to those that start the translation. */
  entries: Record<string, string>;
  registers: Record<string, string>;
  notes: string[];
  /** A fresh one of the other model, which has the translation. */
  readonly calculator: Calculator;
}

/** The labels at which the user starts the program, or "top". */
type Entries = string | number | (string | number)[];

interface Coverage {
  /** The share of steps and of outcomes of tests that were seen, from 0 to 100. */
  percent: number;
  neverRan: number[];
  /** As `test --coverage` prints it. */
  report: string;
  /** Empty unless the program came from a file, and has not been edited. */
  lcov: string;
}

interface Calculator {
  readonly model: ModelId;
  readonly display: string;
  readonly error: boolean;
  readonly nextStep: number;
  /** Writing X acts as if the number had been computed: entry ends, lift is enabled, and an error is dismissed. */
  x: number;
  y: number;
  z: number;
  t: number;
  lastX: number;
  readonly registers: Registers<number>;
  readonly exact: ExactNumbers;
  /** The program steps executed in all. */
  readonly steps: number;
  /** What the real machine would have needed for them. */
  readonly seconds: number;
  /** The most steps that one key may start; 0 lifts the bound. */
  maxSteps: number;
  maxPauses: number;
  /** Whether a program that comes to one of those bounds throws. Otherwise only `state().stopped` tells. */
  throwOnLimit: boolean;
  /** Those of the last program or card that was read. They also go to standard error. */
  readonly notes: Note[];
  readonly breakpoints: number[];

  /**
   * Presses keys, and returns the display, even if a bound has stopped a program: see `throwOnLimit`. If a word or a card
   * is refused, it throws, no key is pressed and no card is written.
   */
  press(keys: string): string;
  state(): State;

  /** Loads a file beside the script, or a bundled program. "FILE#2" is the second program in a file. */
  load(name: string, options?: ReadingOptions): this;
  loadText(listing: string, options?: ReadingOptions): this;
  /**
   * Writes the program in the format that the extension asks for. It needs --allow-write. Unless forced, it refuses to
   * replace the file that was loaded if that has changed since, or holds more than the program.
   */
  save(name: string, options?: { force?: boolean }): void;
  /** HP-65 and HP-67: passes a card, which is read in RUN mode, and written in program mode or after W/DATA. */
  card(name: string): string;
  program(): Step[];
  /** The program in a format that `list --format` takes, such as "source", "markdown" or "mermaid". */
  listing(format?: string): string;

  /** Presses the keys for every case, on all cores, each from this machine, which is left alone. `{a}` keys a value. */
  sweep(keys: string, cases?: Cases): CaseState[];
  /** Sweeps, and draws X against the first name. */
  plot(keys: string, cases: Cases, options?: { format?: "text" | "svg" }): string;
  /** The steps that differ, as the lines of `diff -u`. */
  compare(other: Calculator): string[];
  /** Runs both on every case, and compares the pauses, and X (or what `keep` names) and the error at every stop. `within` is relative. It throws if no result was compared. */
  compare(other: Calculator, keys: string, cases?: Cases, options?: { keep?: Keep | Keep[]; within?: number; keysB?: string }): Verdict;
  /** Finds mistakes in the program without running it. */
  check(): Review;
  /** Makes the program shorter. This calculator keeps its own. By default it keeps X, the registers, and results left in the stack. */
  shrink(options?: { entries?: Entries; keep?: Keep | Keep[] }): Shrinking;
  /** Ports the program to another model. It throws if that cannot be done. */
  translate(model: ModelId, options?: { entries?: Entries }): Translation;
  /** Counts the program's steps that this calculator executes during the action. Those of a sweep do not count. */
  coverage(action: () => unknown): Coverage;

  snapshot(): Snapshot;
  restore(snapshot: Snapshot): this;

  /** A listener may look at the calculator and change its numbers, but not press keys. */
  on(event: "pause", listener: (shown: string) => void): this;
  on(event: "step", listener: (step: ExecutedStep) => void): this;
  off(event: "pause" | "step", listener: Function): this;

  /** Stops runs before a step, or at a label such as "LBL 1" or "A". */
  breakAt(place: number | string, condition?: (calculator: Calculator) => unknown): this;
  clearBreakpoint(place: number | string): this;
  /** Stops runs after any step that changes the register, which may have any name that `:watch` takes. */
  watch(register: number | string): this;
  clearWatch(register: number | string): this;
  /** Executes one step, going into a subroutine, and returns the display. */
  step(): string;
  stepOver(): string;
  resume(): string;
  /** Stepping, breakAt and watch turn the history on by themselves. */
  keepHistory(keep?: boolean): this;
  /** Takes steps back, and returns how many the history allowed. */
  stepBack(steps?: number): number;
}

interface Answer {
  exact: number;
  misplaced: number;
}

interface MastermindHint {
  hint: string;
  remaining: number;
  /** Whether there were too many to count, so that `remaining` is an estimate or a lower bound. */
  sampled: boolean;
}

interface Mastermind {
  /** Null for a game with a given secret. */
  readonly seed: number | null;
  readonly secret: string;
  readonly guesses: number;
  readonly won: boolean;
  guess(digits: string | number): Answer;
  hint(): MastermindHint;
}

interface Shot {
  port: string;
  /** The port where the ray came out, "H" for a hit or "R" for a reflection. */
  result: string;
  score: number;
}

interface BlackboxHint {
  /** The port to fire at, or null if it is time to mark the likeliest cells. */
  hint: string | null;
  likeliest: string[];
  remaining: number;
  sampled: boolean;
}

interface Blackbox {
  /** Null for a game with a given board. */
  readonly seed: number | null;
  readonly balls: string[];
  readonly marks: string[];
  readonly score: number;
  fire(port: string): Shot;
  /** Marks a cell such as "3,2", or unmarks it, and returns whether it is now marked. */
  mark(cell: string): boolean;
  done(options?: { strict?: boolean }): { missed: number; score: number; equivalent?: true };
  hint(): BlackboxHint;
}

/** A message goes before the reason. An error is thrown as it is. */
type Message = string | Error;

/** A pattern for the error's text, its class, a function that returns true, or some of its properties. */
type ExpectedError = RegExp | (new (...args: any[]) => unknown) | ((thrown: any) => boolean) | object | string;

interface AssertionError extends Error {
  code: "ERR_ASSERTION";
  actual?: unknown;
  expected?: unknown;
  operator?: string;
}

/** Node's assert in its strict mode: `equal` is `strictEqual`, and so on. */
interface Assert {
  (condition: unknown, message?: Message): void;
  ok(condition: unknown, message?: Message): void;
  fail(message?: Message): never;
  equal(actual: unknown, expected: unknown, message?: Message): void;
  strictEqual(actual: unknown, expected: unknown, message?: Message): void;
  notEqual(actual: unknown, expected: unknown, message?: Message): void;
  notStrictEqual(actual: unknown, expected: unknown, message?: Message): void;
  deepEqual(actual: unknown, expected: unknown, message?: Message): void;
  deepStrictEqual(actual: unknown, expected: unknown, message?: Message): void;
  notDeepEqual(actual: unknown, expected: unknown, message?: Message): void;
  notDeepStrictEqual(actual: unknown, expected: unknown, message?: Message): void;
  near(actual: number, expected: number, tolerance: number, message?: Message): void;
  match(text: string, pattern: RegExp, message?: Message): void;
  doesNotMatch(text: string, pattern: RegExp, message?: Message): void;
  throws(action: () => unknown, expected?: ExpectedError, message?: Message): void;
  doesNotThrow(action: () => unknown, expected?: ExpectedError, message?: Message): void;
  rejects(action: Promise<unknown> | (() => Promise<unknown>), expected?: ExpectedError, message?: Message): Promise<void>;
  doesNotReject(action: Promise<unknown> | (() => Promise<unknown>), expected?: ExpectedError, message?: Message): Promise<void>;
  ifError(value: unknown): void;
  readonly strict: Assert;
  readonly AssertionError: new (details?: { message?: string; actual?: unknown; expected?: unknown }) => AssertionError;
}

/** As Node's. */
interface Console {
  /** A first string may have %s, %d, %i, %f, %j, %o, %O and %%. */
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  /** To standard error. */
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  trace(...values: unknown[]): void;
  /** Only prints, to standard error. To fail the script, use the global `assert`. */
  assert(condition?: unknown, ...message: unknown[]): void;
  /** A depth of null shows every level. */
  dir(value: unknown, options?: { depth?: number | null; maxArrayLength?: number | null; breakLength?: number }): void;
  table(data: unknown, columns?: string[]): void;
  count(label?: string): void;
  countReset(label?: string): void;
  group(...label: unknown[]): void;
  groupCollapsed(...label: unknown[]): void;
  groupEnd(): void;
  time(label?: string): void;
  timeLog(label?: string, ...values: unknown[]): void;
  timeEnd(label?: string): void;
}

/** A fresh calculator of any registered model. */
declare function calculator(model: ModelId): Calculator;
declare function hp25(): Calculator;
declare function hp29c(): Calculator;
declare function hp65(): Calculator;
declare function hp67(): Calculator;
declare function mastermind(options?: { seed?: Numeral; digits?: number; range?: number; on?: Answerer; secret?: string }): Mastermind;
declare function blackbox(options?: { seed?: Numeral; size?: number; balls?: number; board?: string; on?: "rules" | "hp29c" }): Blackbox;
declare function solveMastermind(options?: { strategy?: "knuth" | "optimal"; on?: Answerer; digits?: number; range?: number }): { games: number; total: number; worst: number };
/** What each secret would answer. Equal answers are the same object, so `===` and a Map can group them. */
declare function scoreMastermind(guess: Numeral, secrets: readonly Numeral[]): Readonly<Answer>[];
declare function solveBlackbox(options?: { size?: number; balls?: number }): { games: number; mean: number; worst: number };

/** The words after the script on the command line. */
declare var args: string[];
declare var assert: Assert;
declare var console: Console;
/** Milliseconds since the script began. */
declare var performance: { now(): number };
declare function print(...values: unknown[]): void;
/** The next line of standard input, or null at its end. */
declare function readLine(): string | null;
/** Files are named from the script's folder. */
declare function readFile(name: string): string;
declare function writeFile(name: string, contents: string): void;
declare function exit(status?: number): never;

// ---- Only in glue: the step definitions and hooks of `tendigit test`

/** The `this` of steps and hooks, which is new for each scenario. Keep in it whatever later steps need. */
interface World {
  /** The one that the built-in steps work. Another may be assigned. */
  calculator: Calculator;
  [name: string]: any;
}

interface DataTable {
  raw(): string[][];
  /** Without the heading. */
  rows(): string[][];
  /** Each row by the names in the heading. */
  hashes(): Record<string, string>[];
  /** The second column by the first. */
  rowsHash(): Record<string, string>;
  transpose(): DataTable;
}

/** It gets the pattern's arguments, and then the step's DataTable or doc string. It may be async, and may return "pending" or "skipped". */
type StepBody = (this: World, ...args: any[]) => unknown;

type Status = "UNKNOWN" | "PASSED" | "SKIPPED" | "PENDING" | "UNDEFINED" | "AMBIGUOUS" | "FAILED";

/** What every hook of a scenario or a step is told. */
interface HookScenario {
  gherkinDocument: { uri: string; feature: { name: string } };
  pickle: { name: string; uri: string; tags: { name: string }[]; steps: { text: string }[] };
}

interface HookResult {
  result: { status: Status; message?: string };
}

interface HookStep extends HookScenario {
  pickleStep: { text: string };
}

type HookBody<Told> = (this: World, told: Told, done: (error?: unknown) => void) => unknown;

/** A `timeout` is accepted, as Cucumber.js has one, but only --timeout counts. */
interface DefineStep {
  (pattern: string | RegExp, body: StepBody): void;
  (pattern: string | RegExp, options: { timeout?: number }, body: StepBody): void;
}

interface DefineHook<Told> {
  (body: HookBody<Told>): void;
  (tags: string | { tags?: string; name?: string; timeout?: number }, body: HookBody<Told>): void;
}

interface DefineRunHook {
  (body: (done: (error?: unknown) => void) => unknown): void;
  (options: { name?: string; timeout?: number }, body: (done: (error?: unknown) => void) => unknown): void;
}

declare var Given: DefineStep;
declare var When: DefineStep;
declare var Then: DefineStep;
declare var defineStep: DefineStep;
declare var BeforeAll: DefineRunHook;
declare var Before: DefineHook<HookScenario>;
declare var BeforeStep: DefineHook<HookStep>;
/** These three run in the reverse order of their definition, and after a failure too. */
declare var AfterStep: DefineHook<HookStep & Partial<HookResult>>;
declare var After: DefineHook<HookScenario & HookResult>;
declare var AfterAll: DefineRunHook;
declare var Status: { readonly [Name in Status]: Name };
declare var DataTable: new (rows: string[][]) => DataTable;
declare var World: new (options?: object) => World;
/** Each scenario's `this` is made by this constructor, and then gets its `calculator`. */
declare function setWorldConstructor(constructor: Function): void;
/** Is accepted, as a step's `timeout` is. */
declare function setDefaultTimeout(milliseconds: number): void;
declare function defineParameterType(type: { name: string; regexp: RegExp | string | (RegExp | string)[]; transformer?: (this: World, ...groups: string[]) => unknown }): void;

// ---- The modules that can be imported

declare module "@cucumber/cucumber" {
  const cucumber: { /** The current scenario's `this`, for arrow functions. */ world: World } & Pick<
    typeof globalThis,
    | "Given" | "When" | "Then" | "defineStep" | "BeforeAll" | "Before" | "BeforeStep" | "AfterStep" | "After" | "AfterAll"
    | "Status" | "DataTable" | "World" | "setWorldConstructor" | "setDefaultTimeout" | "defineParameterType"
  >;
  export = cucumber;
}

/** Here `equal`, `deepEqual` and their opposites are loose, as in Node. */
declare module "node:assert" {
  const assert: Assert;
  export = assert;
}

declare module "node:assert/strict" {
  const assert: Assert;
  export = assert;
}
