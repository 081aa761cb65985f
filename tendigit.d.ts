// The globals of `tendigit script`. For an editor's help, start a script with:
//   /// <reference path="path/to/tendigit.d.ts" />

/** A JavaScript number, or digits as text such as "1.234567891E-05". Either is rounded to ten digits. */
type Numeral = number | string;

/** The id of a registered model. */
type ModelId = "hp29c" | "hp65" | (string & {});

/** Who answers in a game. */
type Answerer = "rules" | ModelId;

/** The stack and registers as exact ten-digit text, such as "-1.500000000E-03". */
interface ExactNumbers {
  x: string;
  y: string;
  z: string;
  t: string;
  lastX: string;
  /** Indexed by register number. The HP-65 has no register 0. */
  readonly registers: string[];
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
  /** Indexed by register number: R.3 is 13. The HP-65 has no register 0. */
  readonly registers: number[];
  readonly exact: ExactNumbers;
  /** The program steps executed in all. */
  readonly steps: number;
  /** What the real machine would have needed for them. */
  readonly seconds: number;
  /** The most steps that one key may start; 0 lifts the bound. */
  maxSteps: number;
  maxPauses: number;
  readonly breakpoints: number[];

  /** Presses keys, and returns the display. If a word or a card is refused, it throws, no key is pressed and no card is written. */
  press(keys: string): string;
  state(): State;

  /** Loads a file beside the script, or a bundled program. */
  load(name: string): this;
  loadText(listing: string): this;
  /** Writes the program in the format that the extension asks for. It needs --allow-write. */
  save(name: string): void;
  /** HP-65: passes a card, which is read in RUN mode and written in W/PRGM. */
  card(name: string): string;
  program(): Step[];
  listing(): string;

  snapshot(): Snapshot;
  restore(snapshot: Snapshot): this;

  /** A listener may look at the calculator and change its numbers, but not press keys. */
  on(event: "pause", listener: (shown: string) => void): this;
  on(event: "step", listener: (step: ExecutedStep) => void): this;
  off(event: "pause" | "step", listener: Function): this;

  /** Stops runs before a step, or at a label such as "LBL 1" or "A". */
  breakAt(place: number | string, condition?: (calculator: Calculator) => unknown): this;
  clearBreakpoint(place: number | string): this;
  /** Stops runs after any step that changes the register. */
  watch(register: number): this;
  clearWatch(register: number): this;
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

interface Assert {
  (condition: unknown, message?: string): void;
  ok(condition: unknown, message?: string): void;
  /** As with ===. */
  equal(actual: unknown, expected: unknown, message?: string): void;
  strictEqual(actual: unknown, expected: unknown, message?: string): void;
  deepEqual(actual: unknown, expected: unknown, message?: string): void;
  deepStrictEqual(actual: unknown, expected: unknown, message?: string): void;
  near(actual: number, expected: number, tolerance: number): void;
  throws(action: () => unknown, pattern?: RegExp): void;
}

interface Console {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  /** To standard error. */
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
}

/** A fresh calculator of any registered model. */
declare function calculator(model: ModelId): Calculator;
declare function hp29c(): Calculator;
declare function hp65(): Calculator;
declare function mastermind(options?: { seed?: Numeral; digits?: number; range?: number; on?: Answerer; secret?: string }): Mastermind;
declare function blackbox(options?: { seed?: Numeral; size?: number; balls?: number; board?: string; on?: "rules" | "hp29c" }): Blackbox;
declare function solveMastermind(options?: { strategy?: "knuth" | "optimal"; on?: Answerer; digits?: number; range?: number }): { games: number; total: number; worst: number };
declare function solveBlackbox(options?: { size?: number; balls?: number }): { games: number; mean: number; worst: number };

/** The words after the script on the command line. */
declare var args: string[];
declare var assert: Assert;
declare var console: Console;
declare function print(...values: unknown[]): void;
/** The next line of standard input, or null at its end. */
declare function readLine(): string | null;
/** Files are named from the script's folder. */
declare function readFile(name: string): string;
declare function writeFile(name: string, contents: string): void;
declare function exit(status?: number): never;
