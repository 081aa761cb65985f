package dev.tendigit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.cli.internal.io.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command line in a folder of its own, as a user would: within this process, or as a process of its own. */
abstract class Shell {
    static final Path ROOT = Path.of(System.getProperty("tendigit.root"));
    static final Path EXAMPLES = ROOT.resolve("examples");

    @TempDir
    Path folder;

    @TempDir
    Path home;

    record Result(int status, String out, String err) {
        List<String> lines() {
            return out.lines().toList();
        }
    }

    Result tendigit(String... args) {
        return piping("", args);
    }

    Result piping(String input, String... args) {
        return piping(input.getBytes(UTF_8), args);
    }

    Result piping(byte[] input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.execute(new Console(new ByteArrayInputStream(input), out, err, folder, ""), args);
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    static Result printed(String... lines) {
        return new Result(0, String.join("\n", lines) + "\n", "");
    }

    /** Bad input gets status 2, and one line on standard error. */
    static void assertRefused(Result result, String words) {
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err())
                .startsWith("tendigit: ")
                .contains(words)
                .hasLineCount(1)
                .doesNotContain("internal error");
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    /** A shell command line, for which {@code tendigit} is the classes under test. */
    ProcessBuilder sh(String command) throws IOException {
        Path launcher = Files.createDirectories(home.resolve("bin")).resolve("tendigit");
        if (!Files.exists(launcher)) {
            Files.writeString(launcher, """
                    #!/bin/sh
                    [ -t 0 ] && terminals=012
                    exec java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED \\
                      -Dsun.misc.unsafe.memory.access=allow \\
                      -Dtendigit.terminals=$terminals $JAVA_OPTS dev.tendigit.cli.Main "$@"
                    """);
            assertThat(launcher.toFile().setExecutable(true)).isTrue();
        }
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", command).directory(folder.toFile());
        Map<String, String> environment = shell.environment();
        environment.put(
                "PATH", launcher.getParent() + ":" + System.getProperty("java.home") + "/bin:" + System.getenv("PATH"));
        environment.put("CLASSPATH", System.getProperty("java.class.path"));
        environment.put("XDG_STATE_HOME", home.toString());
        environment.put("LC_ALL", "C.UTF-8");
        environment.put("TERM", "xterm");
        environment
                .keySet()
                .removeAll(List.of("NO_COLOR", "JAVA_OPTS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"));
        return shell;
    }

    /** Sends Ctrl-C's signal. A background job and all its children ignore that one, so there it sends SIGTERM. */
    void assertEndsAtASignal(Process process) throws IOException, InterruptedException {
        boolean ignored = output("kill -INT $$; echo ignored").contains("ignored");
        output("kill -" + (ignored ? "TERM " : "INT ") + process.pid());
        assertThat(process.waitFor()).isEqualTo(ignored ? 143 : 130);
    }

    /** All that a shell command line prints, on either stream. */
    String output(String command) throws IOException {
        Process process = sh(command).redirectErrorStream(true).start();
        process.getOutputStream().close();
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }
}
