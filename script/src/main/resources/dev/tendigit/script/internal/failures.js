// Where a script is, and what went wrong there.
"use strict";

(function ({ host, inspect }) {
  /** The script's own frames in what was thrown, the innermost first. */
  function framesOf(thrown) {
    return String((thrown instanceof Error && thrown.stack) || "")
      .split("\n")
      .map(line => /^\s+at (?:async )?(?:([^/]*?) \()?(.+?):(\d+)(?::\d+)?\)?$/.exec(line))
      .filter(frame => frame !== null)
      .map(([, name, file, line]) => ({ name, file: host.shown(file), at: `${host.shown(file)}:${line}` }))
      .filter(({ name, at }, i, all) => i === 0 || name !== all[i - 1].name || at !== all[i - 1].at);
  }

  /** `file:line: error`, and then the script's own frames if there are several. */
  function describe(thrown, place = "") {
    const frames = framesOf(thrown);
    const what = (thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : `uncaught ${inspect(thrown)}`)
      .replace(/^.*/, line => host.advise(line));
    const trail = frames.length > 1 ? frames.map(({ name, at }) => `\n    at ${name && !/^[:<]/.test(name) ? `${name} (${at})` : at}`) : [];
    return (frames.length ? `${frames[0].at}: ` : place) + what.replace(/\b(?:java|com\.oracle|org\.graalvm)\.[\w.$]+:? ?/g, "") + trail.join("");
  }

  return { describe, here: () => framesOf(new Error())[0] ?? {} };
})
