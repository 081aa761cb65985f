package dev.tendigit.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.script.spi.host.Exit;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class NodeHabitsTest extends Host {
    @Test
    void nearTakesOnlyNumbers() {
        assertThat(eval("""
                assert.near(1, 1.1, 0.2);
                assert.near("1.000000000E+00", 1, 0);
                for (const actual of [0.3, NaN, null, "", [], false]) assert.throws(() => assert.near(actual, 0, 0.2), assert.AssertionError);
                print("done");
                """)).isEqualTo(printed("done"));
    }

    @Test
    void theHostsObjectsArePrintedAndComparedAsPlainOnes() {
        assertThat(eval("""
                const calc = hp65(), states = calc.sweep("{a} STO 1", { a: [7] });
                assert.deepEqual(states, JSON.parse(JSON.stringify(states)));
                assert.notDeepEqual(states[0].pauses, {});
                assert.deepEqual(hp29c().registers, Array(30).fill(0));
                console.log(states[0].for, states[0].pauses, mastermind({ secret: "1234" }));
                console.log(calc);
                """).out())
                .startsWith("{ a: '7' } [] { seed: null, secret: '1234', guesses: 0, won: false }\n")
                .contains("display: '0.00',", "<1 empty item>")
                .doesNotContain("Getter", "Function");
    }

    @Test
    void aTimerPrintsItsLabelAndItsTime() {
        Result result =
                eval("console.time('t'); console.timeLog('t', [1]); console.timeEnd('t'); console.timeEnd('t')");

        assertThat(result.out()).matches("t: [\\d.]+m?s \\[ 1 ]\nt: [\\d.]+m?s\n");
        assertThat(result.err()).contains("No such label 't'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Math.f16round(1.5)", "Float16Array.of(1.5)[0]"})
    void halfPrecisionWorksOrNamesTheJavaThatItNeeds(String code) {
        Result result = eval("print(" + code + ")");

        assertThat(result.out() + result.err()).contains(Runtime.version().feature() < 20 ? "need Java 20" : "1.5\n");
    }

    @Test
    void aScriptMayStillHaveTheseNamesForItself() {
        assertThat(eval("function assert(x) { return x; } var performance = 2; print(assert(1), performance)"))
                .isEqualTo(printed("1 2"));
        assertThat(eval("var assert = 3; print(assert)")).isEqualTo(printed("3"));
    }

    @Test
    void theClockGoesForward() {
        assertThat(eval("const t = performance.now(); hp29c().press('1'); print(performance.now() > t)"))
                .isEqualTo(printed("true"));
    }

    @Test
    void aStackHasOnlyTheScriptsFrames() throws IOException {
        write("a.js", "function go() {\n  hp29c().press('sni');\n}\ntry { go(); } catch (e) { print(e.stack); }");

        assertThat(file("a.js").lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("Error: line 1"),
                        line -> assertThat(line).startsWith("    at go (").contains("a.js:2"),
                        line -> assertThat(line).contains("a.js:4"));
    }

    @Test
    void aFailedAssertionHasItsTrail() throws IOException {
        write("a.js", "function go() {\n  assert.equal(1, 2);\n}\ngo();");

        assertThat(file("a.js").err())
                .isEqualTo("a.js:2: AssertionError: expected 2, got 1\n    at go (a.js:2)\n    at a.js:4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            import { readFileSync } from 'node:fs' | readFile(name)
            import fs from 'fs'                    | readFile(name)
            await import('node:fs/promises')       | readFile(name)
            const fs = require('fs')               | readFile(name)
            setTimeout(print, 1)                   | no timers
            import { expect } from 'chai'          | the only modules are
            import './gone.js'                     | gone.js': no such file
            import('@cucumber/cucumber').then(it => it.Given('a', print)) | loads the glue
            process.argv                           | args
            """)
    void nodesModulesPointToWhatThereIs(String code, String pointer) throws IOException {
        write("a.js", "\n" + code);

        assertThat(file("a.js").err()).startsWith("a.js:2: ").contains(pointer);
    }

    @Test
    void aModuleMayBeInAnyEncodingThatAScriptMay() throws IOException {
        Files.writeString(folder.resolve("lib.js"), "export default 'é';\r\n", StandardCharsets.UTF_16);

        assertThat(eval("import text from './lib.js'; print(text)")).isEqualTo(printed("é"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"readFile('x.65')", "hp65().load('x.65')", "hp65().card('x.65')"})
    void aMissingFileIsNamedWithItsFolder(String code) throws IOException {
        write("tests/a.js", code);

        assertThat(file("tests/a.js").err())
                .endsWith(
                        "x.65: no such file; looked for " + folder.toRealPath().resolve("tests/x.65"));
    }

    @Test
    void allowReadGrantsReadingAlone() throws IOException {
        write("square.29c", "LBL 0\nx^2\nRTN");
        write("lib.js", "export default 3;");
        write("tests/a.js", """
                import n from "../lib.js";
                print(hp29c().load("../square.29c").press(`${n} GSB 0`));
                assert.throws(() => writeFile("../square.29c", ""), /--allow-write/);
                """);

        assertThat(file("tests/a.js").cause()).isEqualTo(Exit.Cause.FAILED);
        readable = List.of(".");
        assertThat(file("tests/a.js")).isEqualTo(printed("9.00"));
    }
}
