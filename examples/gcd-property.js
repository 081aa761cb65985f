// A property test: the program in gcd.29c must agree with a JavaScript model on random numbers.
//   tendigit script gcd-property.js

const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

// Seeded, so that a failure can be repeated.
let state = 1977;
const random = limit => 1 + ((state = (state * 48271) % 2147483647) % limit);

const calc = hp29c().load("gcd.29c");
const fresh = calc.snapshot();
let slowest = { seconds: 0 };
for (let i = 0; i < 1000; i++) {
  const factor = random(1000);
  const [a, b] = [factor * random(100000), factor * random(100000)];
  calc.restore(fresh).press(`${a} ENTER ${b} GSB 0`);
  assert.equal(calc.x, gcd(a, b), `gcd(${a}, ${b})`);
  const { seconds } = calc.state();
  if (seconds > slowest.seconds) slowest = { a, b, seconds };
}
console.log("1000 cases agree; the slowest:", slowest);
