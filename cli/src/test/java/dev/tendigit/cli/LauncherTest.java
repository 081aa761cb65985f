package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher's choice of Java and of its options. Scripts stand in for Java, except where it has to accept the options. */
@DisabledOnOs(OS.WINDOWS)
final class LauncherTest extends Shell {
    private static final String LAUNCH = " TENDIGIT_NO_CACHE=1 sh '" + ROOT + "/cli/src/dist/bin/tendigit' ";

    private void installJava(String version) throws IOException {
        write("jdk/bin/java", """
                #!/bin/sh
                case $1 in -*version) echo 'openjdk full version "%s"' >&2 ;; *) echo started ;; esac
                """.formatted(version));
        assertThat(folder.resolve("jdk/bin/java").toFile().setExecutable(true)).isTrue();
    }

    @Test
    void aWrongJavaHomeIsNamed() throws IOException {
        assertThat(output("JAVA_HOME=/no/jdk" + LAUNCH + "run 1; echo $?"))
                .startsWith("tendigit: JAVA_HOME is \"/no/jdk\"")
                .endsWith("\n2\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_402-b06", "9", "11.0.22+7", "16.0.2"})
    void anOldJavaIsToldWhichIsNeeded(String version) throws IOException {
        installJava(version);
        assertThat(output("JAVA_HOME=jdk" + LAUNCH + "run 1; echo $?"))
                .isEqualTo("tendigit: Java 17 or newer is needed, but jdk/bin/java is version " + version + "\n2\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"17", "21.0.4+7", "26-ea", "100.0.1"})
    void aNewerJavaIsStarted(String version) throws IOException {
        installJava(version);
        assertThat(output("JAVA_HOME=jdk" + LAUNCH + "run 1")).isEqualTo("started\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_OPTS=-XX:+UseG1GC", "JAVA_TOOL_OPTIONS=-XX:+UseParallelGC", "JAVA_OPTS=-Xms1100m"})
    void theUsersOwnOptionsReplaceOurs(String setting) throws IOException {
        assertThat(output(setting + "; export " + setting.split("=", 2)[0] + "; JAVA_OPTS=\"$JAVA_OPTS --version\""
                        + LAUNCH + "script; echo $?"))
                .endsWith("\n0\n");
    }
}
