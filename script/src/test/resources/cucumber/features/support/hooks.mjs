import { After, AfterAll, AfterStep, Before, BeforeAll, BeforeStep, Status } from "@cucumber/cucumber";
import { log } from "./log.mjs";

const fail = () => { throw new Error("on purpose"); };

BeforeAll(function () { log("BeforeAll 1", this.parameters, Object.keys(Status).join()); });
BeforeAll({ timeout: 1000 }, async () => log("BeforeAll 2"));
BeforeAll(done => done());
AfterAll(() => log("AfterAll 1"));
AfterAll(() => log("AfterAll 2"));

After(({ pickle, result }) => log("After", pickle.name, result.status, result.status === Status.FAILED ? typeof result.message : ""));

Before({ tags: "@before-fails", name: "a failing hook" }, fail);
Before("@before-skips", () => "skipped");
Before("@before-pends", () => "pending");
Before("@traced and not @quiet", ({ pickle, gherkinDocument, result }) =>
  log("Before", pickle.name, pickle.uri, pickle.tags.map(tag => tag.name), pickle.steps.map(step => step.text), gherkinDocument.feature.name, result));
Before("@traced", function (_, done) { this.add(1); done(); });
After("@traced", function ({ result }) { log("After 1", result.status, this.count); });
After("@after-fails", fail);
After("@after-skips", () => "skipped");
After({ tags: "@traced" }, ({ result }) => log("After 2", result.status));

BeforeStep("@before-step-fails", fail);
BeforeStep("@before-step-skips", () => "skipped");
BeforeStep({ tags: "@traced" }, ({ pickleStep }) => log("BeforeStep", pickleStep.text));
AfterStep("@traced", ({ pickleStep, result }) => log("AfterStep 1", pickleStep.text, result?.status));
AfterStep("@after-step-fails", fail);
AfterStep("@traced", () => log("AfterStep 2"));
