// Beats the HP-29C's Mastermind through its keys alone, by always guessing a code that fits every answer so far.
//   tendigit script mastermind-bot.js [SEED]
import { allCodes, answer } from "./lib/codes.js";

const calc = hp29c().load("mastermind");
let won = false;
calc.on("pause", () => (won = true)); // the program pauses only for a win
calc.press(`${args[0] ?? 0} STO .0  4 ENTER 6 GSB 0`);

let possible = allCodes(4, 6);
while (!won) {
  const guess = possible[Math.floor(possible.length / 3)];
  const shown = calc.press(`${guess} R/S`);
  possible = possible.filter(secret => answer(secret, guess) === shown);
  console.log(guess, won ? "wins" : `${shown}  ${possible.length} left`);
}
console.log(`${calc.x} guesses; a real HP-29C would have worked for ${Math.round(calc.seconds)} seconds`);
