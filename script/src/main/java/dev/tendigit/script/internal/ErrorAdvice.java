package dev.tendigit.script.internal;

import java.util.List;

/** Adds to an error of the engine's what the user may do instead, above all for the habits of Node and Cucumber.js. */
final class ErrorAdvice {
    static final String FILES = "files are read with readFile(name) and written with writeFile(name, text)";

    private record Rule(String error, String advice) {}

    private static final List<Rule> RULES = List.of(
            undefined("require|module|exports", "a script is an ES module, with import and export, and " + FILES),
            undefined("process", "there are args, readLine() and exit(status)"),
            undefined("__dirname|__filename", "files are named from the script's own folder"),
            undefined("(set|clear)(Timeout|Interval|Immediate)", "there are no timers"),
            undefined(
                    "Buffer|URL|URLSearchParams|Text(En|De)coder|AbortController|structuredClone|queueMicrotask|atob|btoa|fetch|crypto",
                    "it is Node's, and Tendigit does not offer it"),
            undefined("Given|When|Then|(Before|After)(All|Step)?", "it is for glue, which tendigit test runs"),
            new Rule(
                    ".*(setDefinitionFunctionWrapper|setParallelCanAssign|wrapPromiseWithTimeout|CallTracker).*",
                    "Tendigit does not offer it"),
            new Rule(
                    "(Reference|Type)Error: .*(f16round|Float16).*( is not defined| is not a function)",
                    "half-precision numbers need Java 20 or newer"),
            new Rule(
                    "TypeError: (.*'calculator'.* undefined|.*undefined.*'calculator'.*)",
                    "a step has its \"this\" only if it is a function, and not an arrow"));

    private ErrorAdvice() {}

    private static Rule undefined(String names, String advice) {
        return new Rule("ReferenceError: (" + names + ") is not defined", advice);
    }

    /** The first line of an error, as the user is to see it. */
    static String on(String error) {
        return RULES.stream()
                .filter(rule -> error.matches(rule.error()))
                .findFirst()
                .map(rule -> error + "; " + rule.advice())
                .orElse(error);
    }
}
