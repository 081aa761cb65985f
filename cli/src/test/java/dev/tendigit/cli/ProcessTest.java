package dev.tendigit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What only a real process shows: pipes, signals, small heaps, full disks, and two commands at once. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
final class ProcessTest extends Shell {
    private static final String COUNT = "tendigit run --state s.json 1 STO + 0";

    @Test
    void aDriverGetsEachAnswerBeforeItSendsMore() throws IOException {
        Process run = sh("exec tendigit run").start();
        try (Writer keys = run.outputWriter(UTF_8);
                BufferedReader displays = run.inputReader(UTF_8)) {
            for (int n = 1; n <= 3; n++) {
                keys.append("1 +\n").flush();

                assertThat(displays.readLine()).isEqualTo(n + ".00");
            }
        }
    }

    @Test
    void aSignalEndsTheWaitForInputAndKeepsTheMachine() throws IOException, InterruptedException {
        Process run = sh("exec tendigit run --state s.json").start();
        run.outputWriter(UTF_8).append("7 STO 3\n8 STO").flush();
        assertThat(run.inputReader(UTF_8).readLine()).isEqualTo("7.00");
        assertEndsAtASignal(run);
        assertThat(tendigit("run", "--state", "s.json", "CLX RCL 3")).isEqualTo(printed("7.00"));
    }

    @Test
    void aClosedPipeEndsTheCommandQuietlyInAnyLanguage() throws IOException {
        assertThat(output("yes '1 +' 2>&- | { LANGUAGE=de tendigit run; echo $? >status; } | head -n 2; cat status"))
                .isEqualTo("1.00\n2.00\n0\n");
    }

    @Test
    void aLongPipeRunsInASmallHeap() throws IOException {
        assertThat(output("yes '1 +' 2>/dev/null | head -n 1000000 | JAVA_OPTS=-Xmx16m tendigit run | tail -n 1"))
                .isEqualTo("1000000.00\n");
    }

    @Test
    void commandsAtOnceLoseNoUpdate() throws IOException {
        output((COUNT + " & ").repeat(6) + "wait");

        assertThat(tendigit("run", "--state", "s.json", "RCL 0")).isEqualTo(printed("6.00"));
    }

    @Test
    void aWriteThatFailsHalfwayLeavesTheOldState() throws IOException {
        tendigit("run", "--state", "s.json", "-p", "mastermind", "7");
        String saved = read("s.json");

        assertThat(output("ulimit -f 1; JAVA_OPTS=-XX:-UsePerfData " + COUNT)).contains("s.json: cannot be written");
        assertThat(read("s.json")).isEqualTo(saved);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("s.json", ".s.json.lock");
    }

    @Test
    void aSignalStopsAnEndlessProgramAndKeepsTheMachine() throws IOException, InterruptedException {
        Process run =
                sh("exec tendigit run --max-steps 0 --state s.json ':prgm 7 STO 3 PAUSE LBL 0 GTO 0 :run RTN R/S'")
                        .start();
        assertThat(run.inputReader(UTF_8).readLine()).isEqualTo("'7.00'");

        assertEndsAtASignal(run);

        assertThat(tendigit("run", "--state", "s.json", "CLX RCL 3")).isEqualTo(printed("7.00"));
    }

    @Test
    void aScriptThatHoardsMemoryIsStopped() throws IOException {
        assertThat(
                        output(
                                "JAVA_OPTS=-Xmx128m tendigit script -e 'const all = []; for (;;) all.push({ n: all.length })'; echo $?"))
                .isEqualTo("tendigit: the script was stopped: it uses too much memory\n3\n");
    }

    @Test
    void runLoadsNoLibraryThatItDoesNotUse() throws IOException {
        assertThat(output("JAVA_OPTS=-verbose:class tendigit run -p primes 12 GSB 0"))
                .contains("dev.tendigit.cli.Main")
                .doesNotContain(" org.graalvm.", " io.cucumber.", " org.jline.");
    }

    @Test
    void featuresNeedNoJavaScriptWithoutGlue() throws IOException {
        assertThat(output("JAVA_OPTS=-verbose:class tendigit test '" + EXAMPLES + "/gcd.feature'"))
                .contains(" 0 failed")
                .doesNotContain(" org.graalvm.");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void outputThatFailsLeavesTheFilesAlone() throws IOException {
        String files = " -m hp65 --state s.json --record a.feature ':prgm :card a.65'";

        assertThat(output("tendigit run" + files + " >/dev/full; echo $?"))
                .contains("cannot write")
                .endsWith("\n2\n");
        assertThat(folder.toFile().list()).containsExactly(".s.json.lock");
    }

    @Test
    void aSaveClearsTheDraftsOfDeadProcessesOnly() throws IOException {
        write(".tendigit-1f.tmp", "left by a killed save");
        write(".tendigit-notes.tmp", "somebody's own");
        try (FileChannel live = FileChannel.open(
                folder.resolve(".tendigit-2e.tmp"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            live.lock();
            output(COUNT);
        }

        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("s.json", ".s.json.lock", ".tendigit-2e.tmp", ".tendigit-notes.tmp");
    }

    @Test
    void aLongSittingRunsInASmallHeapAndCanStillBeRecorded() throws IOException {
        assertThat(
                        output(
                                "(yes '1 +' 2>&- | head -n 200000; echo :record a.feature; echo 2 /) | JAVA_OPTS=-Xmx16m tendigit repl | tail -n 1; grep -c 'When I press' a.feature; tail -n 1 a.feature"))
                .isEqualTo("100000.00\n200001\n    Then the display shows \"100000.00\"\n");
    }

    @Test
    void aRecordingIsAddedToAndNotRewritten() throws IOException {
        Process repl = sh("exec tendigit repl --record a.feature").start();
        try (Writer keys = repl.outputWriter(UTF_8);
                BufferedReader displays = repl.inputReader(UTF_8)) {
            keys.append("1\n").flush();
            displays.readLine();
            Files.createLink(folder.resolve("same.feature"), folder.resolve("a.feature"));
            keys.append("2\n3\n").flush();
            assertThat(List.of(displays.readLine(), displays.readLine())).containsExactly("12.", "123.");
        }

        assertThat(read("same.feature")).contains("\"12.\"");
    }
}
