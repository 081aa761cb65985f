// Runs a user's steps and hooks for the host.
"use strict";

(function ({ host, part, call }) {
  const { wrap, bridgeOf } = part("calculator");
  const { registry, globals } = part("cucumber");
  const { steps, hooks } = registry;
  let bridge;

  // ---- Loading

  function install(glueBridge) {
    bridge = glueBridge;
    registry.isOpen = true;
    Object.assign(globalThis, globals);
  }

  /** Once every file is loaded, and every parameter type known. Each definition is told to the host. */
  function finish() {
    registry.isOpen = false;
    if (registry.worldDefinition) {
      hooks.unshift({ ...registry.worldDefinition, kind: "BEFORE", tags: "", name: "the world", body: () => enter(new registry.World(worldOptions())) });
    }
    for (const step of steps) {
      placed(`${step.place}: ${JSON.stringify(String(step.pattern))}`, () => Object.assign(step, part("step-patterns").compile(step.pattern)));
      bridge.addStep(step.place, step.file, String(step.pattern));
    }
    for (const { place, file, kind, name, tags } of hooks) placed(place, () => call(() => bridge.addHook(place, file, kind, name, tags)));
  }

  function placed(place, action) {
    try {
      action();
    } catch (error) {
      host.fail(`${place}: ${error.message}`);
    }
  }

  // ---- The world

  const dropAttachment = () => host.note("attach(), log() and link() add nothing to a report here; console.log() prints");
  const worldOptions = () => ({ attach: dropAttachment, log: dropAttachment, link: dropAttachment, parameters: {} });

  /** Makes this the scenario's world. A calculator that its constructor has set becomes the scenario's. */
  function enter(world) {
    const own = world.calculator;
    let calc;
    registry.currentWorld = Object.defineProperty(world, "calculator", {
      enumerable: false,
      get() {
        const current = call(() => bridge.calculator());
        return calc && bridgeOf("", calc) === current ? calc : (calc = wrap(current));
      },
      set(made) {
        call(() => bridge.adopt(bridgeOf("this.calculator", made)));
        calc = made;
      },
    });
    if (own !== undefined && own !== null) world.calculator = own;
  }

  // ---- Running

  /** One parameter more than there are values is a callback. With no timers, one that is not called in the end never will be. */
  function invoke(body, self, values) {
    if (body.length <= values.length) return body.apply(self, values);
    if (body.length > values.length + 1) throw new TypeError(`the function takes ${body.length} arguments, and the step has ${values.length}`);
    let done;
    const called = new Promise((resolve, reject) => (done = (error, result) => (error ? reject(error) : resolve(result))));
    if (typeof body.call(self, ...values, done)?.then === "function") {
      throw new TypeError("the function gives a promise and also takes a callback: it has a parameter too many");
    }
    return called;
  }

  const statusOf = result => (result === "skipped" ? "SKIPPED" : result === "pending" ? "PENDING" : "PASSED");

  return {
    install,
    finish,
    newWorld: () => enter(new globals.World(worldOptions())),

    /** The numbers of the steps that match these words, one to a line. */
    find: words => steps.flatMap((step, index) => (step.matches(words) ? [index] : [])).join("\n"),

    async runStep(index, words, attached) {
      const values = await Promise.all(steps[index].argumentsOf(words, registry.currentWorld));
      const extra = JSON.parse(attached).map(each => (typeof each === "string" ? each : new globals.DataTable(each)));
      return statusOf(await invoke(steps[index].body, registry.currentWorld, [...values, ...extra]));
    },

    async runHook(index, progress) {
      const { kind, body } = hooks[index];
      if (!kind.endsWith("_ALL")) return statusOf(await invoke(body, registry.currentWorld, [JSON.parse(progress)]));
      await invoke(body, { parameters: {} }, []);
      return "PASSED";
    },
  };
})
