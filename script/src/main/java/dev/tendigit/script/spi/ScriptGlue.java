package dev.tendigit.script.spi;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.features.spi.glue.GlueFiles;
import dev.tendigit.features.spi.glue.World;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.script.internal.Confinement;
import dev.tendigit.script.internal.EvaluationEnd;
import dev.tendigit.script.internal.GlueBridge;
import dev.tendigit.script.internal.HostBridge;
import dev.tendigit.script.internal.Sandbox;
import dev.tendigit.script.internal.Watchdog;
import dev.tendigit.script.spi.host.Exit;
import dev.tendigit.script.spi.host.Streams;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.Watchlist;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.messages.types.Scenario;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Steps written in JavaScript. The files are modules of one world, confined as a script is, to their own folders. */
public final class ScriptGlue implements Glue {
    private final EvaluationEnd ending = new EvaluationEnd();
    private final List<Path> paths = new ArrayList<>();
    private final Map<String, List<Definition>> found = new HashMap<>();
    private final Disk user;
    private final Confinement files;
    private final GlueBridge bridge;
    private final Sandbox sandbox;
    private final double timeout;

    /** Why no more glue can be run, if that is so. */
    private @Nullable String broken;

    /**
     * Loads the scripts.
     *
     * @throws InputException if one cannot be read, or fails
     */
    public ScriptGlue(GlueFiles glue, Script.Permits permits, Streams streams, Watchlist watchlist) {
        user = permits.user();
        files = new Confinement(
                user.resolve(""), glue.readable(), permits.readable(), permits.writable(), user, watchlist::add);
        List<String> sources = new ArrayList<>();
        for (String script : glue.scripts()) {
            if (paths.stream().map(user::shown).noneMatch(user.shown(user.resolve(script))::equals)) {
                paths.add(user.resolve(script));
                sources.add(files.source(script).text());
            }
        }
        files.nameFrom(folderOf(paths.get(0)));
        HostBridge host = new HostBridge(streams, files, List.of(), ending);
        host.forbidExit();
        host.nameFilesBy(this::shown);
        bridge = new GlueBridge(host);
        sandbox = new Sandbox(files, host, ending);
        timeout = permits.timeout();
        try {
            load(sources);
        } catch (InputException refusal) {
            close();
            throw refusal;
        }
    }

    private static Path folderOf(Path file) {
        return file.resolveSibling(".");
    }

    /** Code that a script evaluates has a name that is no path. */
    private String shown(String file) {
        return new File(file).isAbsolute() ? user.shown(Path.of(file)) : file;
    }

    private void load(List<String> sources) {
        require("", () -> sandbox.glue("install", bridge));
        for (int i = 0; i < paths.size(); i++) {
            Path path = paths.get(i);
            String name = user.shown(path);
            String code = sources.get(i);
            bridge.loading(i);
            files.nameFrom(folderOf(path));
            require(
                    name,
                    () -> sandbox.runModule(files.resolve(path.getFileName().toString()), name, code));
        }
        bridge.loading(-1);
        require("", () -> sandbox.glue("finish"));
    }

    private void require(String place, Runnable evaluation) {
        attempt(place, evaluation).ifPresent(reason -> {
            throw new InputException(reason.replaceFirst("^(: )?Error: ", "")
                    .lines()
                    .map(line -> Note.fault(Location.NOWHERE, line))
                    .toList());
        });
    }

    /** Gives the reason if it fails. That starts with a place in the glue: this one, unless a better is known. */
    private Optional<String> attempt(String place, Runnable evaluation) {
        if (broken != null) {
            return Optional.of(place + ": no more glue can be run: " + broken);
        }
        ending.reset();
        Exit exit = Watchdog.watch(evaluation, timeout, ending);
        if (exit.cause() == Exit.Cause.DONE) {
            return Optional.empty();
        }
        String reason = exit.message().isEmpty()
                ? "a program came to a bound"
                : exit.message().replaceFirst("^(tendigit)?: ", "");
        if (!sandbox.interrupt() || exit.leaves()) {
            broken = reason;
        }
        return Optional.of(place.isEmpty() || reason.matches("(?s)[^\\n:]+:\\d+: .*") ? reason : place + ": " + reason);
    }

    @Override
    public List<Definition> find(String text) {
        return found.computeIfAbsent(
                text,
                absent -> bridge.steps().stream()
                        .filter(step -> matches(step, text))
                        .map(step -> new Definition(
                                step.place(),
                                (world, attached) -> run(
                                        world,
                                        step.place(),
                                        step.file(),
                                        "runStep",
                                        step.index(),
                                        text,
                                        json(attached))))
                        .toList());
    }

    private boolean matches(GlueBridge.Step step, String text) {
        Expression expression = step.expression();
        if (expression != null) {
            return expression.getRegexp().matcher(text).matches();
        }
        AtomicBoolean matches = new AtomicBoolean();
        require(step.place(), () -> sandbox.askGlue(matches::set, "matches", step.index(), text));
        return matches.get();
    }

    /** A doc string or a table in a list, or an empty list. Cucumber's empty cells are null. */
    private static String json(@Nullable Object attached) {
        if (attached instanceof List<?> rows) {
            return Json.line(List.of(rows.stream()
                    .map(row -> ((List<?>) row)
                            .stream().map(cell -> cell == null ? "" : cell).toList())
                    .toList()));
        }
        return Json.line(attached == null ? List.of() : List.of(attached));
    }

    @Override
    public List<Hook> hooks() {
        return bridge.hooks().stream()
                .map(hook -> new Hook(
                        hook.place(),
                        hook.before(),
                        hook.tags(),
                        (world, scenario) ->
                                run(world, hook.place(), hook.file(), "runHook", hook.index(), json(scenario))))
                .toList();
    }

    private static String json(Scenario scenario) {
        List<?> tags =
                scenario.tags().stream().map(tag -> Json.object("name", tag)).toList();
        return Json.line(Json.object(
                "pickle", Json.object("name", scenario.name(), "tags", tags),
                "result", Json.object("status", scenario.failed() ? "FAILED" : "PASSED")));
    }

    @Override
    public List<String> phrases() {
        return bridge.steps().stream()
                .map(step -> step.pattern() + "  (" + step.place() + ")")
                .toList();
    }

    private void run(World world, String place, int file, String tool, Object... arguments) {
        files.nameFrom(folderOf(paths.get(file)));
        if (bridge.enter(world) && broken == null) {
            require(place, () -> sandbox.glue("newWorld"));
        }
        world.within(
                files,
                () -> attempt(place, () -> sandbox.glue(tool, arguments)).ifPresent(reason -> {
                    throw broken == null ? world.failure(reason) : new AssertionError(reason);
                }));
    }

    @Override
    public void close() {
        if (broken == null) {
            sandbox.close();
        }
    }
}
