package dev.tendigit.script.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tendigit.formats.spi.json.Json;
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
    static final String API = "tendigit-api";
    private static final String MODULE_TYPE = "application/javascript+module";
    private static final int INTERRUPTS = 50;

    /** What only a module may have. Anything else runs as a classic script, as quick one-liners expect. */
    private static final Pattern MODULE = Pattern.compile("\\b(?:await|export)\\b|\\bimport\\b(?!\\s*\\()");

    private static final Pattern FAILED_IMPORT = Pattern.compile("cannot import '(?:[^']*/)?([^/']+)");

    private final Context context;
    private final Value tools;
    private final ConfinedFiles files;
    private final HostBridge bridge;
    private final Evaluation evaluation;

    public Sandbox(ConfinedFiles files, HostBridge bridge, Evaluation evaluation) {
        this.evaluation = evaluation;
        this.files = files;
        this.bridge = bridge;
        ArrayLiteralPatch.apply();
        context = Context.newBuilder("js")
                .allowHostAccess(HostAccess.EXPLICIT)
                .allowHostClassLookup(name -> false)
                .allowEnvironmentAccess(EnvironmentAccess.NONE)
                .allowIO(
                        IOAccess.newBuilder().fileSystem(new ModuleFiles(files)).build())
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

    /** Runs a whole script, and ends the evaluation. */
    public void run(String name, String code) {
        boolean module = name.endsWith(".mjs") || MODULE.matcher(code).find();
        Source.Builder source = Source.newBuilder("js", files.resolve(name).toFile())
                .content(code)
                .name(name);
        evaluate(
                source.mimeType(module ? MODULE_TYPE : "application/javascript").buildLiteral(), name, code);
    }

    /** Runs a module, unless another has imported it already. Its code serves only to find the line of a failed import. */
    public void importModule(Path file, String name, String code) {
        String statement = "import " + Json.line(file.toUri().toString());
        evaluate(
                Source.newBuilder("js", statement, API)
                        .mimeType(MODULE_TYPE)
                        .internal(true)
                        .buildLiteral(),
                name,
                code);
    }

    /** Calls a function of {@code glue.js}, waits for its promise if it gives one, and ends the evaluation. */
    public void callGlue(Consumer<String> answer, String function, Object... arguments) {
        attempt("", "", () -> {
            Value result = tools.invokeMember("track", use("glue", function, arguments), true);
            if (result.getMember("settled").asBoolean()) {
                answer.accept(result.getMember("value").toString());
            } else {
                evaluation.fail(
                        "the step awaits a promise that nothing can settle, or its function has a parameter too many");
            }
        });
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

    private void evaluate(Source source, String name, String code) {
        attempt(name, code, () -> {
            Value result = tools.invokeMember("track", context.eval(source), MODULE_TYPE.equals(source.getMimeType()));
            if (!result.getMember("settled").asBoolean()) {
                evaluation.fail(name + ": the script awaits a promise that nothing can settle");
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

    private void attempt(String name, String code, Runnable task) {
        try {
            task.run();
            evaluation.finish();
        } catch (PolyglotException e) {
            if (e.isResourceExhausted() && !String.valueOf(e.getMessage()).contains("stack")) {
                evaluation.stop(Exit.Cause.LIMIT, Watchdog.OUT_OF_MEMORY, true);
            } else if (e.isSyntaxError()
                    && e.getSourceLocation() != null
                    && String.valueOf(e.getMessage()).contains("\n")) {
                evaluation.refuse(where(e, name, code)
                        + String.valueOf(e.getMessage())
                                .lines()
                                .findFirst()
                                .orElse("")
                                .replaceFirst(" \\S.*?:\\d+:\\d+ ", " "));
            } else if (!evaluation.isDecided()) {
                Value thrown = e.getGuestObject();
                evaluation.fail(
                        thrown == null
                                ? where(e, name, code) + "the script failed"
                                : use("failures", "describe", thrown, where(e, name, code))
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
            if (place != null && !place.getSource().getName().contains(API) && place.isAvailable()) {
                Source source = place.getSource();
                return bridge.shown(requireNonNullElse(source.getPath(), source.getName())) + ":" + place.getStartLine()
                        + ": ";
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
            // The thread must be gone, or it could enter the engine again, or end the next evaluation.
            for (int tries = 0; tries < INTERRUPTS; tries++) {
                context.interrupt(Duration.ofSeconds(1));
                if (evaluation.awaitThread()) {
                    return true;
                }
            }
            return false;
        } catch (TimeoutException e) {
            return false;
        }
    }
}
