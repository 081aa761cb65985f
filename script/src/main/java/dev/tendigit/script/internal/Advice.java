package dev.tendigit.script.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the engine's errors into the user's terms, and points from the habits of Node to what there is here. */
final class Advice {
    private static final String FILES = "files are read with readFile(name) and written with writeFile(name, text)";
    private static final Pattern NODE_MODULE = Pattern.compile(
            "(?:module |allowed for: |[/'\"])(?:node:([\\w/]+)|(fs|fs/promises|assert|assert/strict|path|@cucumber/cucumber)(?=['\"]|$))");

    private Advice() {}

    /** The first line of an error, as the user is to see it. */
    static String on(String error) {
        Matcher module = NODE_MODULE.matcher(error);
        if (error.matches("(?s)(Type)?Error: .*(module|allowed for).*") && module.find()) {
            String name = module.group(1) != null ? module.group(1) : module.group(2);
            return "Error: " + name + " cannot be imported, since this is not Node: " + instead(name);
        }
        if (error.equals("ReferenceError: require is not defined")) {
            return error + "; a script imports its own modules, " + FILES + ", and assert is there already";
        }
        if (error.equals("ReferenceError: process is not defined")) {
            return error + "; there are args, readLine() and exit(status)";
        }
        if (error.matches(
                "ReferenceError: (BeforeAll|AfterAll|setWorldConstructor|setDefaultTimeout) is not defined")) {
            return error + "; glue's top level runs once, Before can fill \"this\", and --timeout limits a step";
        }
        if (error.matches("TypeError: .*'calculator'.* undefined|TypeError: .*undefined.*'calculator'.*")) {
            return error + "; a step has its \"this\" only if it is a function, and not an arrow";
        }
        return error.replaceFirst("Operation is not allowed for: (.*)", "$1: " + Confinement.UNREADABLE);
    }

    private static String instead(String module) {
        return switch (module.replaceFirst("/.*", "")) {
            case "fs", "path" -> FILES;
            case "assert" -> "assert is there already";
            case "perf_hooks" -> "performance is there already";
            case "@cucumber" -> "glue has Given, When, Then, Before and After already";
            default -> "a script imports only files";
        };
    }
}
