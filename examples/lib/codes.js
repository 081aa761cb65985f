// Mastermind in plain JavaScript, for the examples to share.

/** Every code of so many digits from 1 to `range`, lowest first. */
export function allCodes(digits, range) {
  if (digits === 0) return [""];
  return allCodes(digits - 1, range).flatMap(start => Array.from({ length: range }, (_, i) => start + (i + 1)));
}

/** The answer to a guess as the calculators show it, such as "2.1". */
export function answer(secret, guess) {
  const unmatched = [...secret];
  let exact = 0;
  let common = 0;
  [...guess].forEach((digit, place) => {
    if (secret[place] === digit) exact++;
    const found = unmatched.indexOf(digit);
    if (found >= 0) {
      unmatched.splice(found, 1);
      common++;
    }
  });
  return `${exact}.${common - exact}`;
}
