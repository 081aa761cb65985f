package dev.tendigit.script.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tendigit.script.spi.host.Exit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.EnvironmentAccess;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.IOAccess;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** A JavaScript engine that has the API and nothing else: no Java classes, processes, environment, threads or network. */
public final class Sandbox {
    private static final String API = "tendigit-api";
    private static final int INTERRUPTS = 50;

    /** What only a module may have. Anything else runs as a classic script, as quick one-liners expect. */
    private static final Pattern MODULE = Pattern.compile("\\b(?:await|export)\\b|\\bimport\\b(?!\\s*\\()");

    private static final Pattern FAILED_IMPORT =
            Pattern.compile("(?:not allowed for: |module:? '?)(?:[^']*/)?([^/' ]+)");

    private final Context context;
    private final Value tools;
    private final Confinement files;
    private final Path home;
    private final EvaluationEnd ending;

    public Sandbox(Confinement files, HostBridge bridge, EvaluationEnd ending) {
        this.ending = ending;
        this.files = files;
        home = files.resolve("");
        ArrayLiteralPatch.apply();
        context = Context.newBuilder("js")
                .allowHostAccess(HostAccess.EXPLICIT)
                .allowHostClassLookup(name -> false)
                .allowEnvironmentAccess(EnvironmentAccess.NONE)
                .allowIO(IOAccess.newBuilder().fileSystem(files.forModules()).build())
                .currentWorkingDirectory(home)
                .allowExperimentalOptions(true)
                .option("engine.WarnInterpreterOnly", "false")
                .option("js.unhandled-rejections", "handler")
                .option("js.load", "false")
                .option("js.java-package-globals", "false")
                .option("js.polyglot-builtin", "false")
                .build();
        ProxyExecutable readPart = name -> part(name[0].asString());
        tools = part("api").execute(bridge, readPart);
    }

    /** The engine leaves the frames of an internal source out of every stack. */
    private Value part(String name) {
        try (InputStream code = requireNonNull(Sandbox.class.getResourceAsStream(name + ".js"))) {
            return context.eval(Source.newBuilder("js", new String(code.readAllBytes(), UTF_8), API)
                    .internal(true)
                    .buildLiteral());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Value use(String part, String tool, Object... arguments) {
        return tools.invokeMember("part", part).invokeMember(tool, arguments);
    }

    /** Runs a whole script, and decides its ending. */
    public void run(String name, String code) {
        run(
                files.resolve(name),
                name,
                code,
                name.endsWith(".mjs") || MODULE.matcher(code).find());
    }

    /** The same, with a scope of its own. */
    public void runModule(Path file, String name, String code) {
        run(file, name, code, true);
    }

    /** Calls a function of {@code glue.js}, waits for its promise if it gives one, and decides the ending. */
    public void glue(String tool, Object... arguments) {
        attempt("", "", () -> {
            if (!tools.invokeMember("track", use("glue", tool, arguments), true)
                    .execute()
                    .asBoolean()) {
                ending.fail(
                        "the step awaits a promise that nothing can settle, or its function has a parameter too many");
            }
        });
    }

    /** The same for a function that answers a question. */
    public void askGlue(Consumer<Boolean> answer, String tool, Object... arguments) {
        attempt("", "", () -> answer.accept(use("glue", tool, arguments).asBoolean()));
    }

    /** Finds the ways of finishing the name at the end of what has been typed. */
    public void complete(String typed, Consumer<String> each) {
        attempt("prompt", "", () -> {
            Value ways = use("prompt", "complete", typed);
            for (int i = 0; i < ways.getArraySize(); i++) {
                each.accept(ways.getArrayElement(i).asString());
            }
        });
    }

    private void run(Path file, String name, String code, boolean module) {
        Source source = Source.newBuilder("js", file.toFile())
                .content(code)
                .name(name)
                .mimeType(module ? "application/javascript+module" : "application/javascript")
                .buildLiteral();
        attempt(name, code, () -> {
            Value settled = tools.invokeMember("track", context.eval(source), module);
            if (!settled.execute().asBoolean()) {
                ending.fail(name + ": the script awaits a promise that nothing can settle");
            }
        });
    }

    /** Evaluates what was typed at the prompt, and prints its value. */
    public void answer(String code) {
        attempt("prompt", code, () -> {
            String typed = use("prompt", "prepare", code).asString();
            use(
                    "prompt",
                    "show",
                    context.eval(Source.newBuilder("js", typed, "prompt").buildLiteral()));
        });
    }

    /** Whether more lines could make this code whole. */
    public boolean isUnfinished(String code) {
        try {
            context.parse("js", use("prompt", "prepare", code).asString());
            return false;
        } catch (PolyglotException e) {
            return e.isIncompleteSource();
        }
    }

    private void attempt(String name, String code, Runnable evaluation) {
        try {
            evaluation.run();
            ending.finish();
        } catch (PolyglotException e) {
            if (e.isResourceExhausted() && !String.valueOf(e.getMessage()).contains("stack")) {
                ending.stop(Exit.Cause.LIMIT, Watchdog.OUT_OF_MEMORY, true);
            } else if (e.isSyntaxError()
                    && e.getSourceLocation() != null
                    && String.valueOf(e.getMessage()).contains("\n")) {
                ending.refuse(where(e, name, code)
                        + String.valueOf(e.getMessage())
                                .lines()
                                .findFirst()
                                .orElse("")
                                .replaceFirst(" \\S.*?:\\d+:\\d+ ", " "));
            } else if (!ending.isDecided()) {
                Value thrown = e.getGuestObject();
                ending.fail(
                        thrown == null
                                ? where(e, name, code) + "the script failed"
                                : tools.invokeMember("describe", thrown, where(e, name, code))
                                        .asString());
            }
        }
    }

    /** The innermost place in the script's own code, as {@code file:line: }. */
    private String where(PolyglotException e, String name, String code) {
        List<@Nullable SourceSection> places = new ArrayList<>();
        places.add(e.getSourceLocation());
        e.getPolyglotStackTrace().forEach(frame -> places.add(frame.getSourceLocation()));
        for (SourceSection place : places) {
            if (place != null && !place.getSource().getName().equals(API) && place.isAvailable()) {
                return place.getSource().getName().replace(home + "/", "").replaceFirst("^\\./", "") + ":"
                        + place.getStartLine() + ": ";
            }
        }
        return name + lineOfImport(String.valueOf(e.getMessage()), code) + ": ";
    }

    /** A module that cannot be had is reported before any code runs, so only its name tells the line. */
    private static String lineOfImport(String failure, String code) {
        Matcher module = FAILED_IMPORT.matcher(failure);
        Matcher statement = module.find()
                ? Pattern.compile("(?:import|from)\\s*[\"'][^\"']*" + Pattern.quote(module.group(1)))
                        .matcher(code)
                : null;
        return statement != null && statement.find()
                ? ":" + code.substring(0, statement.end()).lines().count()
                : "";
    }

    public void close() {
        context.close(true);
    }

    /** Stops whatever is being evaluated, and tells whether the engine can go on. A calculator heeds the interrupt too. */
    public boolean interrupt() {
        try {
            // The thread must be gone, or it could enter the engine again, or decide the next evaluation's ending.
            for (int tries = 0; tries < INTERRUPTS; tries++) {
                context.interrupt(Duration.ofSeconds(1));
                if (ending.isOver()) {
                    return true;
                }
            }
            return false;
        } catch (TimeoutException e) {
            return false;
        }
    }
}
