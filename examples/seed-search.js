// Finds a seed from which Mastermind deals a secret of your choosing, then checks it on both calculators.
//   tendigit script seed-search.js [SECRET]

const wanted = args[0] ?? "1234";
for (let n = 0; n < 100000; n++) {
  const seed = n / 100000;
  if (mastermind({ seed }).secret === wanted) {
    for (const on of ["hp29c", "hp65"]) {
      assert.deepEqual(mastermind({ seed, on }).guess(wanted), { exact: 4, misplaced: 0 });
    }
    console.log(`seed ${seed} deals ${wanted} on both calculators`);
    exit(0);
  }
}
console.error(`no seed of five digits deals ${wanted}`);
exit(1);
