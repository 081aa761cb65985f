import { DataTable, Given, defineParameterType } from "@cucumber/cucumber";
import { log } from "../support/log.mjs";

Given("numbers {int} {long} {short} {byte} {float} {double}", (a, b, c, d, e, f) => log(a, b, c, d, e, f));
Given("big {biginteger} {bigdecimal}", (a, b) => log(a, b));
Given("texts {word} {string} {string} {string} and {}", (a, b, c, d, e) => log(a, b, c, d, e));
Given("a cat/dog/big\\ fish has {int} leg(s)", n => log(n));
Given("^signs$ \\(a) \\{b} c\\/d [e] f.g*", () => log("signs"));

Given("shout {shout}", a => log(a));
Given("later {later}", a => log(a));
Given("point {point}", a => log(a));
Given("pair {pair} then {int}", (a, b) => log(a, b));
Given("colour {colour}", a => log(a));
Given("scaled {scaled}", a => log(a));
Given("broken {broken}", a => log(a));
defineParameterType({ name: "shout", regexp: /[^[\]]+!/ });
defineParameterType({ name: "later", regexp: /L\d/, transformer: async text => text.toLowerCase() });
defineParameterType({ name: "point", regexp: /(\d+),((\d)\d*)(z)?/, transformer: (...groups) => groups });
defineParameterType({ name: "pair", regexp: /(?<left>\w)(?:-|(?<=a)=)(\w)/, transformer: (...groups) => groups });
defineParameterType({ name: "colour", regexp: [/red|blue/, "gr[ae]y"], transformer: text => text.toUpperCase(), useForSnippets: false });
defineParameterType({ name: "scaled", regexp: /S\d/, transformer(text) { return text + this.count; } });
defineParameterType({ name: "broken", regexp: /B/, transformer: async () => { throw new Error("on purpose"); } });

Given(/^nested ((\d+)-(\w+)) (\w+)$/, (a, b) => log(a, b));
Given(/^either (?:(a)|(b)) ((c)|d)$/, (a, b, c) => log(a, b, c));
Given(/^typed (\d+) (-?\d+) (\d*) ([0-9]+) (red|blue) (L\d)$/, (a, b, c, d, e, f) => log(a, b, c, d, e, f));
Given(/^optional(?: (\d+))?(!)?$/, (a, b) => log(a, b));
Given(/^quoted "([^"]*)" (.*)$/, (a, b) => log(a, b));
Given(/UNANCHORED [(](?<name>\w)\)/i, a => log(a));

Given("a table", table => log(table instanceof DataTable, table.raw(), table.rows(), table.hashes(), table.transpose().raw()));
Given("a table of pairs", table => log(table.rowsHash()));
Given("a table of my own", () => log(new DataTable([["a"], ["1"]]).hashes()));
Given("a text of {int}", (n, text) => log(n, text));
