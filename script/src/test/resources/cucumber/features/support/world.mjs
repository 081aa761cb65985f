import { World, setDefaultTimeout, setWorldConstructor } from "@cucumber/cucumber";

setDefaultTimeout(10_000);

setWorldConstructor(class Counter extends World {
  count = 0;

  add(n) {
    this.count += n;
  }
});
