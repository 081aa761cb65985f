// Plots how far the HP-65's functions stray from the true values, in units of the tenth digit, beside the HP-29C's.
//   tendigit script hp65-errors.js

const radians = degrees => (degrees * Math.PI) / 180;
const cases = [
  { keys: "SQRT", truth: Math.sqrt, from: 1, to: 100 },
  { keys: "LN", truth: Math.log, from: 2, to: 100 },
  { keys: "e^x", truth: Math.exp, from: 0, to: 20 },
  { keys: "10^x", truth: x => 10 ** x, from: 0, to: 20 },
  { keys: "ENTER 3 y^x", truth: x => x ** 3, from: 1, to: 100 },
  { keys: "SIN", truth: x => Math.sin(radians(x)), from: 5, to: 85 },
  { keys: "TAN", truth: x => Math.tan(radians(x)), from: 5, to: 85 },
  { keys: "ATAN", truth: x => Math.atan(x) / radians(1), from: 0.1, to: 10 },
];

function worstError(calc, { keys, truth, from, to }) {
  let worst = 0;
  for (let i = 0; i <= 200; i++) {
    calc.x = from + ((to - from) * i) / 200;
    const expected = truth(calc.x); // of the ten digits that the machine really holds
    calc.press(keys);
    const unit = 10 ** (Math.floor(Math.log10(expected)) - 9);
    worst = Math.max(worst, Math.abs(calc.x - expected) / unit);
  }
  return worst;
}

console.log("function     from..to   HP-29C   HP-65");
for (const each of cases) {
  const [later, earlier] = [hp29c(), hp65()].map(calc => worstError(calc, each));
  const bar = "#".repeat(Math.round(4 * Math.log2(1 + earlier)));
  console.log(each.keys.padEnd(12), `${each.from}..${each.to}`.padEnd(9), later.toFixed(1).padStart(7), earlier.toFixed(1).padStart(7), bar);
}
