// Both games, and their solvers.
"use strict";

(function ({ host, call, callJson, expect, text, whole, oneOf, numeral, options, apiObjects }) {
  const games = host.games();
  const answerer = (who, on) => oneOf(`${who}'s on`, ["rules", ...JSON.parse(host.models())], on);

  const printable = game => (apiObjects.add(game), game);

  function mastermind(given = {}) {
    const { seed, digits, range, on, secret } = options("mastermind()", given, { seed: games.pickSeed(), digits: 4, range: 6, on: "rules", secret: null });
    if (secret !== null && on !== "rules") throw new TypeError("mastermind() takes a secret only by the rules: a calculator deals from a seed");
    const game = call(() =>
      games.mastermind(answerer("mastermind()", on), numeral("seed", seed), whole("mastermind()", "digits", digits), whole("mastermind()", "range", range), secret === null ? null : numeral("secret", secret)));
    const state = () => JSON.parse(games.mastermindState(game));
    return printable({
      seed: secret === null ? Number(seed) : null,
      get secret() { return state().secret; },
      get guesses() { return state().guesses; },
      get won() { return state().won; },
      guess: digits => callJson(() => games.guess(game, numeral("guess()", digits))),
      hint: () => callJson(() => games.mastermindHint(game)),
    });
  }

  function blackbox(given = {}) {
    const { seed, size, balls, board, on } = options("blackbox()", given, { seed: games.pickSeed(), size: 8, balls: 4, board: null, on: "rules" });
    const game = call(() =>
      games.blackbox(answerer("blackbox()", on), numeral("seed", seed), whole("blackbox()", "size", size), whole("blackbox()", "balls", balls), board === null ? null : text("blackbox()", "the board", board)));
    const state = () => JSON.parse(games.blackboxState(game));
    return printable({
      seed: board === null ? Number(seed) : null,
      get balls() { return state().balls; },
      get marks() { return state().marks; },
      get score() { return state().score; },
      fire: port => callJson(() => games.fire(game, text("fire()", "a port", port))),
      mark: cell => call(() => games.mark(game, text("mark()", "a cell", cell))),
      done: (how = {}) => callJson(() => games.done(game, Boolean(options("done()", how, { strict: false }).strict))),
      hint: () => callJson(() => games.blackboxHint(game)),
    });
  }

  function solveMastermind(given = {}) {
    const who = "solveMastermind()";
    const { strategy, on, digits, range } = options(who, given, { strategy: "knuth", on: "rules", digits: 4, range: 6 });
    return callJson(() => games.solveMastermind(oneOf(`${who}'s strategy`, ["knuth", "optimal"], strategy), answerer(who, on), whole(who, "digits", digits), whole(who, "range", range)));
  }

  function solveBlackbox(given = {}) {
    const who = "solveBlackbox()";
    const { size, balls } = options(who, given, { size: 8, balls: 4 });
    return callJson(() => games.solveBlackbox(whole(who, "size", size), whole(who, "balls", balls)));
  }

  /** The answers, by ten times the exact digits plus the misplaced. Equal answers are the same object. */
  const ANSWERS = [];

  function scoreMastermind(guess, secrets) {
    expect(Array.isArray(secrets), "scoreMastermind()", "an array of secrets after the guess", secrets);
    if (secrets.length === 0) return [];
    for (let code = ANSWERS.length; code < 100; code++) ANSWERS.push(Object.freeze({ exact: Math.floor(code / 10), misplaced: code % 10 }));
    const codes = call(() => games.score(numeral("scoreMastermind()", guess), secrets.join(","), secrets.length));
    const answers = [];
    for (let i = 0; i < codes.length; i++) answers[i] = ANSWERS[codes.charCodeAt(i)];
    return answers;
  }

  return { mastermind, blackbox, solveMastermind, solveBlackbox, scoreMastermind };
})
