// @cucumber/cucumber
const cucumber = globalThis[Symbol.for("tendigit.modules")].cucumber();

export default cucumber;
export const {
  Given, When, Then, defineStep, BeforeAll, AfterAll, Before, After, BeforeStep, AfterStep,
  defineParameterType, setWorldConstructor, setDefaultTimeout, DataTable, Status, World, world,
} = cucumber;
