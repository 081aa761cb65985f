package dev.tendigit.script;

import dev.tendigit.features.spi.gherkin.Project;
import dev.tendigit.features.spi.gherkin.ScenarioResult;
import dev.tendigit.features.spi.gherkin.SuiteRequest;
import dev.tendigit.features.spi.gherkin.TestRun;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.script.spi.Script;
import dev.tendigit.script.spi.ScriptGlue;
import dev.tendigit.script.spi.host.Exit;
import dev.tendigit.script.spi.host.Streams;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.Watchlist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Runs scripts in a folder of its own, as a front end would. */
abstract class Host {
    static final Path ROOT = Path.of(System.getProperty("tendigit.root"));

    @TempDir
    Path folder;

    List<String> readable = List.of();

    record Result(Exit.Cause cause, String out, String err) {
        List<String> lines() {
            return out.lines().toList();
        }
    }

    record Recorder(StringBuilder out, StringBuilder err) implements Streams {
        @Override
        public void print(String line) {
            out.append(line).append('\n');
        }

        @Override
        public void printError(String line) {
            err.append(line).append('\n');
        }

        @Override
        public void note(String message) {
            printError(message);
        }

        @Override
        public String readLine() {
            return null;
        }
    }

    static Result printed(String line) {
        return new Result(Exit.Cause.DONE, line + "\n", "");
    }

    Result eval(String code) {
        return run("-e", code, folder, List.of(), 0);
    }

    Result file(String name, String... writable) throws IOException {
        Path file = folder.resolve(name);
        return run(file.getFileName().toString(), read(name), file.getParent(), List.of(writable), 0);
    }

    Result run(String name, String code, Path home, List<String> writable, double timeout) {
        StringBuilder out = new StringBuilder();
        StringBuilder err = new StringBuilder();
        Script script = new Script(
                home,
                List.of(),
                new Script.Permissions(new Disk(folder), readable, writable, timeout),
                new Recorder(out, err));
        Exit exit = script.run(name, code);
        script.settle();
        return new Result(exit.cause(), out.toString(), err + exit.message());
    }

    /** Runs the features and the glue of a folder, as a bare {@code tendigit test} does. */
    static List<ScenarioResult> runProject(Path folder, StringBuilder printed) {
        Disk files = new Disk(folder);
        Watchlist watchlist = new Watchlist();
        Project project = Project.find(List.of(), List.of(), files, watchlist);
        SuiteRequest request =
                new SuiteRequest(List.of(), List.of(), List.of(), false, ReadOptions.NONE, false, false, false);
        Script.Permissions permissions = new Script.Permissions(files, List.of(), List.of(), 0);
        List<ScenarioResult> results = new ArrayList<>();
        try (Glue glue =
                new ScriptGlue(project.glue(), permissions, new Recorder(printed, new StringBuilder()), watchlist)) {
            new TestRun(request, project, glue, files, watchlist).run(results::add);
        }
        return results;
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }
}
