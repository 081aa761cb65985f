const calc = hp29c().load("program.29c").on("pause", shown => print(`${shown}`));
for (let n = 2; n < 4; n++) console.log(calc.press(`${n} GSB 0`), calc.x * 2, calc.state());
assert.deepEqual([1, 2].map(n => n + calc.registers[9]), [1, 2]);
print(calc.sweep("{n} GSB 0", { n: "99998..99999" }).map(state => state.x));
await Promise.resolve();
