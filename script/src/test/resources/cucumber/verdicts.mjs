// Prints the status of each step of each scenario, from the JSON report on standard input.
import { readFileSync } from "node:fs";

let background = [];
for (const { type, name, steps } of JSON.parse(readFileSync(0, "utf8")).flatMap(feature => feature.elements)) {
  const statuses = steps.filter(step => !step.hidden).map(step => step.result.status.toUpperCase());
  if (type !== "background") console.log(`${name}: ${[...background, ...statuses].join(" ")}`);
  background = type === "background" ? statuses : [];
}
