package dev.tendigit.script.spi;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.features.spi.glue.GlueFiles;
import dev.tendigit.features.spi.glue.StepStatus;
import dev.tendigit.features.spi.glue.World;
import dev.tendigit.script.internal.ConfinedFiles;
import dev.tendigit.script.internal.Evaluation;
import dev.tendigit.script.internal.GlueArguments;
import dev.tendigit.script.internal.GlueBridge;
import dev.tendigit.script.internal.HostBridge;
import dev.tendigit.script.internal.Sandbox;
import dev.tendigit.script.internal.Watchdog;
import dev.tendigit.script.spi.host.Exit;
import dev.tendigit.script.spi.host.Streams;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.Watchlist;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Steps written in JavaScript. The files are modules of one engine, confined as a script is, to their own folders. */
public final class ScriptGlue implements Glue {
    private final Evaluation evaluation = new Evaluation();
    private final Map<String, List<Definition>> found = new HashMap<>();
    private final List<Hook> hooks = new ArrayList<>();
    private final Disk user;
    private final ConfinedFiles files;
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
    public ScriptGlue(GlueFiles glue, Script.Permissions permissions, Streams streams, Watchlist watchlist) {
        user = permissions.user();
        timeout = permissions.timeout();
        files = new ConfinedFiles(
                user.resolve(""),
                glue.readable(),
                permissions.readable(),
                permissions.writable(),
                user,
                watchlist::add);
        Map<String, String> scripts = new LinkedHashMap<>();
        for (String script : glue.scripts()) {
            scripts.putIfAbsent(
                    user.shown(user.resolve(script)), files.source(script).text());
        }
        HostBridge host = new HostBridge(streams, files, List.of(), evaluation);
        host.forbidExit();
        host.nameFilesBy(this::shown);
        bridge = new GlueBridge(host);
        sandbox = new Sandbox(files, host, evaluation);
        try {
            load(scripts);
        } catch (InputException refusal) {
            close();
            throw refusal;
        }
    }

    /** Code that a script evaluates has a name that is no path. */
    private String shown(String file) {
        return new File(file).isAbsolute() ? user.shown(Path.of(file)) : file;
    }

    private Path folderOf(String file) {
        return user.resolve(file).resolveSibling(".");
    }

    private void load(Map<String, String> scripts) {
        ask("", "install", bridge);
        scripts.forEach((name, code) -> {
            files.nameFrom(folderOf(name));
            require(name, () -> sandbox.importModule(user.resolve(name), name, code));
        });
        ask("", "finish");
        for (GlueBridge.Hook hook : bridge.hooks()) {
            int index = hooks.size();
            hooks.add(new Hook(
                    hook.kind(),
                    hook.name(),
                    hook.place(),
                    hook.tags(),
                    (world, progress) ->
                            run(world, hook.place(), hook.file(), "runHook", index, GlueArguments.of(progress))));
        }
    }

    @Override
    public List<Definition> find(String text) {
        return found.computeIfAbsent(
                text,
                absent -> ask("", "find", text)
                        .lines()
                        .map(index -> definition(Integer.parseInt(index)))
                        .toList());
    }

    private Definition definition(int index) {
        GlueBridge.Step defined = bridge.steps().get(index);
        return new Definition(
                defined.place(),
                (world, step) -> run(
                        world,
                        defined.place(),
                        defined.file(),
                        "runStep",
                        index,
                        step.getText(),
                        GlueArguments.of(step)));
    }

    @Override
    public List<Hook> hooks() {
        return hooks;
    }

    @Override
    public List<String> phrases() {
        return bridge.steps().stream()
                .map(step -> step.pattern() + "  (" + step.place() + ")")
                .toList();
    }

    private StepStatus run(World world, String place, String file, String function, Object... arguments) {
        files.nameFrom(folderOf(file));
        if (bridge.enter(world) && broken == null) {
            ask(place, "newWorld");
        }
        AtomicReference<String> status = new AtomicReference<>("");
        world.within(
                files,
                () -> attempt(place, () -> sandbox.callGlue(status::set, function, arguments))
                        .ifPresent(reason -> {
                            throw broken == null ? world.failure(reason) : new AssertionError(reason);
                        }));
        return StepStatus.valueOf(Objects.requireNonNull(status.get()));
    }

    /** Calls a function of {@code glue.js} that is no step or hook, so that its failure ends the run. */
    private String ask(String place, String function, Object... arguments) {
        AtomicReference<String> answer = new AtomicReference<>("");
        require(place, () -> sandbox.callGlue(answer::set, function, arguments));
        return String.valueOf(answer.get());
    }

    private void require(String place, Runnable task) {
        attempt(place, task).ifPresent(reason -> {
            throw new InputException(reason.lines()
                    .map(line -> Note.fault(Location.NOWHERE, line))
                    .toList());
        });
    }

    /** Gives the reason if it fails. That starts with a place in the glue: this one, unless a better is known. */
    private Optional<String> attempt(String place, Runnable task) {
        if (broken != null) {
            return Optional.of(place + ": no more glue can be run: " + broken);
        }
        evaluation.reset();
        Exit exit = Watchdog.watch(task, timeout, evaluation);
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
    public void close() {
        if (broken == null) {
            sandbox.close();
        }
    }
}
