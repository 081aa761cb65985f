package dev.tendigit.script.internal;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.script.spi.host.Streams;
import dev.tendigit.session.spi.ProgramFiles;
import dev.tendigit.session.spi.Session;
import dev.tendigit.session.spi.files.Disk;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** All that {@code api.js} and its parts can reach of Java. Scripts never see it. Anything but a number or text crosses as JSON. */
public final class HostBridge {
    private final Streams streams;
    private final Disk files;
    private final ProgramFiles programs;
    private final List<String> args;
    private final Evaluation evaluation;
    private final ScriptWarnings warnings;
    private final long start = System.nanoTime();
    private boolean mayExit = true;
    private UnaryOperator<String> naming = path -> path.substring(path.lastIndexOf('/') + 1);

    public HostBridge(Streams streams, Disk files, List<String> args, Evaluation evaluation) {
        this.streams = streams;
        this.files = files;
        programs = new ProgramFiles(files, ReadOptions.NONE);
        this.args = args;
        this.evaluation = evaluation;
        warnings = new ScriptWarnings(streams, evaluation);
    }

    public void forbidExit() {
        mayExit = false;
    }

    /** Messages name a script's file in this way, and not by the last part of its path. */
    public void nameFilesBy(UnaryOperator<String> naming) {
        this.naming = naming;
    }

    @Export
    public String shown(String path) {
        return naming.apply(path);
    }

    /** Takes the function that tells where the script is. */
    @Export
    public void locateBy(Value place) {
        warnings.locateBy(() -> place.execute().asString().replaceFirst("(?<=.)$", ": "));
    }

    @Export
    public void forgetWarnings() {
        warnings.forget();
    }

    @Export
    public String models() {
        return Json.line(Model.all().stream().map(Model::id).toList());
    }

    @Export
    public String args() {
        return Json.line(args);
    }

    @Export
    public void print(String line, boolean result) {
        if (evaluation.isDecided()) {
            return;
        }
        try {
            if (result) {
                streams.print(line);
            } else {
                streams.printError(line);
            }
        } catch (UncheckedIOException closed) {
            evaluation.abort(closed);
        }
    }

    @Export
    public @Nullable String readLine() {
        return streams.readLine();
    }

    @Export
    public String readFile(String name) {
        return files.source(name).text();
    }

    @Export
    public void writeFile(String name, String text) {
        files.writeText(name, text);
    }

    @Export
    public void exit(int status) {
        if (!mayExit) {
            throw new InputException(
                    "glue cannot exit; an error fails the scenario, and --fail-fast ends the run there");
        }
        evaluation.exit(status);
    }

    @Export
    public double milliseconds() {
        return (System.nanoTime() - start) / 1e6;
    }

    @Export
    public boolean hasFloat16() {
        return Runtime.version().feature() >= 20;
    }

    /** Whether the object is one that the host has lent, such as a {@link CaseState}. */
    @Export
    public boolean owns(Value object) {
        return object.isProxyObject();
    }

    @Export
    public ExpressionGrammar expressions() {
        return new ExpressionGrammar();
    }

    @Export
    public void note(String text) {
        warnings.note(text);
    }

    @Export
    public String advise(String error) {
        return ErrorAdvice.on(error);
    }

    /** Reports a promise that was rejected with nobody to hear of it. */
    @Export
    public void fail(String description) {
        evaluation.fail(description);
    }

    /** The words for an exception of the host's, or null if the thing thrown is the script's own. */
    @Export
    public @Nullable String messageOf(Value thrown) {
        if (!thrown.isHostObject()) {
            return null;
        }
        Object cause = thrown.asHostObject();
        if (cause instanceof InputException refusal) {
            return refusal.message(ScriptSyntax.SYNTAX);
        }
        return cause instanceof AssertionError failure ? failure.getMessage() : "the call was stopped";
    }

    @Export
    public CalculatorBridge calculator(String model) {
        Session session = new Session(programs);
        session.switchTo(Model.named(model));
        return bridge(session);
    }

    CalculatorBridge bridge(Session session) {
        return new CalculatorBridge(session, programs, warnings);
    }

    @Export
    public GameBridge games() {
        return new GameBridge(evaluation);
    }
}
