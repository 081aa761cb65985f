/// <reference path="../../../../tendigit.d.ts" />

When("I solve between {float} and {float}", function (low, high) {
  this.calculator.x = low;
  this.calculator.press("ENTER");
  this.calculator.x = high;
  this.calculator.press("GSB 0");
});

Then("it is a root of x^2 - {int}", function (c) {
  assert.near(this.calculator.x ** 2, c, c * 1e-8);
});
