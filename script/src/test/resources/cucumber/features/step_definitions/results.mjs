import { Given, Then, When, defineStep, world } from "@cucumber/cucumber";
import assert from "node:assert/strict";
import { log } from "../support/log.mjs";

const ENDINGS = {
  passes() {},
  "gives false": () => false,
  fails: () => assert.equal(1, 2),
  "throws text"() { throw "text"; },
  "throws nothing"() { throw undefined; },
  rejects: () => Promise.reject(),
  "gives a rejecting thenable": () => ({ then: (_, reject) => reject(new Error("on purpose")) }),
  "gives a resolving thenable": () => ({ then: resolve => resolve(1) }),
  pends: () => "pending",
  skips: () => "skipped",
  "skips later": async () => "skipped",
};
When(/^a step (.*)$/, name => (log("step", name), ENDINGS[name]()));

When("a callback passes", done => done());
When("a callback fails", done => done("on purpose"));
When("a callback skips", done => done(null, "skipped"));
When("a callback comes with a promise", async done => done());
When("a function wants too much", (a, b) => log(a, b));
When("work outlasts its timeout", { timeout: 1 }, () => { for (const start = Date.now(); Date.now() < start + 20; ); });
Given("twice {int}", n => log(n));
Given(/^twice (.)$/, n => log(n));

defineStep("I add {int}", function (n) { this.add(n); });
When("I attach", function () { this.attach("text"); this.log("text"); });
Then("the count is {int}", n => assert.equal(world.count, n));
