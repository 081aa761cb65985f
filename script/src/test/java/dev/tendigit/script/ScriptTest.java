package dev.tendigit.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Model;
import dev.tendigit.script.spi.host.Exit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class ScriptTest extends Host {
    @Test
    void bothMachinesAndBothGames() {
        assertThat(eval("""
                const calc = hp29c();
                calc.load("mastermind");
                assert.equal(calc.press("0 STO .0 4 ENTER 6 GSB 0"), "0.0");
                const saved = calc.snapshot(), pauses = [];
                calc.on("pause", shown => pauses.push(shown));
                calc.press("6316 R/S");
                assert.deepEqual([pauses, calc.x, calc.registers[13]], [["4.0"], 1, 1]);
                assert.equal(calc.restore(JSON.parse(JSON.stringify(saved))).registers[13], 0);

                const other = hp65();
                other.press("5");
                other.exact.x = "1.234567891E-05";
                other.press("2");
                assert.deepEqual([other.x, other.exact.y], [2, "1.234567891E-05"]);

                other.loadText("LBL A\\n1\\n+\\nGTO A").breakAt(4, ({ y }) => y > 5).press("A");
                assert.deepEqual([other.state().stopped, other.nextStep, other.y], ["breakpoint", 4, 6]);
                assert.deepEqual([other.stepBack(4), other.y], [4, 5]);

                console.log(JSON.stringify({
                  ...mastermind({ seed: 0, digits: 4, range: 6 }).guess("1111"),
                  ray: blackbox({ board: "3,2 4,5 4,7 8,8" }).fire("W4").result,
                  total: solveMastermind().total,
                }));
                """)).isEqualTo(printed("{\"exact\":1,\"misplaced\":0,\"ray\":\"S1\",\"total\":5801}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hp29c().press('sni')                       | FAILED  | Error: line 1, column 1: unknown key "sni"
            hp29c().press(5)                           | FAILED  | TypeError: press() takes the keys as a string, not 5
            hp65().registers[0] = 1                    | FAILED  | Error: the HP-65 has no register 0
            mastermind({ sede: 0 })                    | FAILED  | TypeError: mastermind() has no option "sede"
            assert.equal(hp65().press('4 A'), '0.5')   | FAILED  | AssertionError: expected '0.5', got '0.25'
            (async () => null.x)()                     | FAILED  | TypeError:
            (function f() { f(); })()                  | FAILED  | RangeError:
            let = = 1                                  | REFUSED | SyntaxError:
            """)
    void aFailureNamesTheScriptsLineAndNothingOfJavas(String code, Exit.Cause cause, String message)
            throws IOException {
        write("a.js", "// a comment\n\n" + code + "\n");

        Result result = file("a.js");

        assertThat(result.cause()).isEqualTo(cause);
        assertThat(result.err()).startsWith("a.js:3: " + message).doesNotContainPattern("(?i)java|truffle|graal|-api");
        assertThat(result.err().lines()).hasSizeLessThan(5);
    }

    @Test
    void aScriptStaysInItsFolder() throws IOException {
        write("private.js", "export default 'model: hp65';");
        write("s/a.js", """
                for (const name of ["../private.js", "link.js"]) {
                  assert.throws(() => readFile(name), /outside its own folder/);
                  assert.throws(() => hp65().load(name), /outside its own folder/);
                  assert.throws(() => hp65().press(`:card ${name}`), /outside its own folder/);
                  assert.equal(await import(`./${name}`).catch(() => "refused"), "refused");
                }
                assert.throws(() => writeFile("a.txt", ""), /--allow-write/);
                assert.throws(() => hp65().press(":prgm :card a.65"), /--allow-write/);
                for (const name of ["Java", "Packages", "java", "Polyglot", "load", "process", "fetch", "require"]) {
                  assert(!(name in globalThis), name);
                }
                hp65().press(":prgm :card ../out/a.65");
                """);
        write("s/b.js", "\nimport '../private.js';");
        Files.createSymbolicLink(folder.resolve("s/link.js"), folder.resolve("private.js"));
        Files.createDirectory(folder.resolve("out"));

        assertThat(file("s/a.js", "out")).isEqualTo(new Result(Exit.Cause.DONE, "", ""));
        assertThat(read("out/a.65")).startsWith("model: hp65");
        assertThat(file("s/b.js").err()).startsWith("b.js:2: ").contains("outside its own folder");
    }

    @Test
    void aMissingNameBeforeALinkIsNoWayOut() throws IOException {
        write("outside/s.txt", "model: hp65");
        write("outside/m.js", "export default 1;");
        write("outside/sub/s.txt", "");
        write("home/a.js", """
        for (const name of ["nope/../link/s.txt", "deep/../s.txt", "nope/../dangling", "dangling"]) {
          assert.throws(() => readFile(name), /outside its own folder/);
          assert.throws(() => hp65().load(name), /outside its own folder/);
          assert.throws(() => hp65().press(`:card ${name}`), /outside its own folder/);
          assert.throws(() => hp65().press(`:prgm :card ${name}`));
          assert.throws(() => writeFile(name, ""), /outside.\\w+.txt is not in .*home$/);
        }
        for (const name of ["./nope/../link/m.js", "./deep/../m.js"]) {
          assert.equal(await import(name).catch(() => "refused"), "refused");
        }
        """);
        Files.createSymbolicLink(folder.resolve("home/link"), Path.of("../outside"));
        Files.createSymbolicLink(folder.resolve("home/deep"), Path.of("../outside/sub"));
        Files.createSymbolicLink(folder.resolve("home/dangling"), Path.of("../outside/new.txt"));

        assertThat(file("home/a.js", "home")).isEqualTo(new Result(Exit.Cause.DONE, "", ""));
        assertThat(folder.resolve("outside").toFile().list()).containsExactlyInAnyOrder("s.txt", "m.js", "sub");
        assertThat(read("outside/s.txt")).isEqualTo("model: hp65");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (;;) try { for (;;); } catch {}",
                "const c = hp29c(); c.maxSteps = 0; c.press(':prgm LBL 0 GTO 0 :run GSB 0')"
            })
    void aTimeoutStopsWhatIsEndless(String code) {
        Result result = run("-e", code, folder, List.of(), 0.5);

        assertThat(result.cause()).isEqualTo(Exit.Cause.LIMIT);
        assertThat(result.err()).contains("timeout");
    }

    @Test
    void theTypesDeclareJustWhatTheApiHas() throws IOException {
        String types = Files.readString(ROOT.resolve("tendigit.d.ts"));
        Map<String, String> samples = new LinkedHashMap<>(Map.of(
                "Calculator",
                "hp29c()",
                "ExactNumbers",
                "hp29c().exact",
                "State",
                "hp29c().state()",
                "Step",
                "hp65().program()[0]",
                "Assert",
                "assert",
                "Console",
                "console"));
        samples.putAll(Map.of(
                "Mastermind",
                "mastermind()",
                "Answer",
                "mastermind().guess(1111)",
                "MastermindHint",
                "mastermind().hint()",
                "Blackbox",
                "blackbox()",
                "Shot",
                "blackbox().fire('N1')",
                "BlackboxHint",
                "blackbox({ size: 5 }).hint()"));

        samples.put("Review", "hp65().check()");
        samples.put("Shrinking", "hp29c().loadText('LBL 0\\nRTN').shrink()");
        samples.put("Translation", "hp29c().loadText('LBL 0\\nRTN').translate('hp65')");
        samples.put("Coverage", "hp65().coverage(() => {})");
        samples.put("Verdict", "hp65().compare(hp65(), '4 A')");

        samples.forEach((type, sample) -> {
            String body = types.split("\ninterface " + type + " \\{", 2)[1].split("\n}", 2)[0];
            assertThat(names("Object.getOwnPropertyNames(" + sample
                            + ").filter(n => !['length', 'name', 'prototype'].includes(n))"))
                    .as(type)
                    .hasSameElementsAs(declared("(?m)^  (?:readonly )?(\\w+)[(:]", body));
        });
        assertThat(names("Object.keys(globalThis).concat('print', 'console')"))
                .hasSameElementsAs(declared("(?m)^declare \\w+ (\\w+)", types.split("Only in glue", 2)[0]));
    }

    @Test
    void aListingIsReadAsTheScriptChooses() {
        assertThat(eval("""
                const doubtful = "LBL 0\\n12\\n34\\nRTN", printing = "01 LBL 0\\n02 PRx\\n03 RTN";
                print(hp29c().loadText(doubtful).notes.map(note => note.line), hp29c().notes);
                assert.throws(() => hp29c().loadText(doubtful, { strict: true }), /listing:3/);
                assert.throws(() => hp29c().loadText(printing), /printAs/);
                print(hp29c().loadText(printing, { printAs: "PAUSE" }).program()[1].mnemonic);
                """).lines()).containsExactly("[ 3 ] []", "PAUSE");
    }

    @Test
    void anyRegisteredModelCanBeMade() {
        for (Model model : Model.all()) {
            assertThat(eval("print(calculator('" + model.name() + "').model)")).isEqualTo(printed(model.id()));
        }
        assertThat(eval("calculator('hp41')").err()).contains("unknown model \"hp41\"");
        assertThat(eval("const calculator = hp65(); print(calculator.model)")).isEqualTo(printed("hp65"));
    }

    @Test
    void settingXAfterAnErrorLosesNoKey() {
        assertThat(eval("const c = hp29c(); c.press('0 1/x'); c.x = 4; print(c.error, c.press('2 +'))"))
                .isEqualTo(printed("false 6.00"));
    }

    @Test
    void aNoteNamesTheScriptsLineAndALoopDoesNotRepeatIt() throws IOException {
        write("a.js", """
        for (let i = 10; i < 30; i++) {
          hp29c().press(":prgm LBL 0 PAUSE GTO 0 :run GSB 0");
          hp29c().press(`7 ${i} +`);
        }
        """);
        Result result = file("a.js");

        assertThat(result.cause()).isEqualTo(Exit.Cause.LIMIT);
        assertThat(result.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("a.js:2: stopped after 1000 pauses (calc.maxPauses)"),
                        line -> assertThat(line).startsWith("a.js:3: ").contains("ENTER"));
    }

    private List<String> names(String expression) {
        return eval(expression + ".forEach(name => print(name))").lines();
    }

    private static List<String> declared(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
