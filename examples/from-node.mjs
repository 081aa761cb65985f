// Drives Tendigit from Node: a line of keys in, an object out. Run it with `node from-node.mjs`.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const tendigit = spawn("tendigit", ["run", "--json", "--keep-going"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: tendigit.stdout })[Symbol.asyncIterator]();

async function press(keys) {
  tendigit.stdin.write(keys + "\n");
  return JSON.parse((await answers.next()).value);
}

// The machine is kept from line to line, so this presses the cosine until X stands still.
let before;
let now = await press("RAD FIX 9 1");
do {
  before = now;
  now = await press("cos");
} while (Math.abs(now.x - before.x) > 1e-8);
console.log(`cos x = x at ${Number(now.x).toFixed(7)}`);

console.log((await press("cso")).refused);
tendigit.stdin.end();
