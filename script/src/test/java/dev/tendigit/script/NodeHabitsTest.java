package dev.tendigit.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.script.spi.host.Exit;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class NodeHabitsTest extends Host {
    /** The expected text is what Node 20 prints. */
    @Test
    void formatsAndTables() {
        assertThat(eval("""
                console.log("%s is %d%% %i %f %j%c %s", "x", "4.5", 4.5, "1e3", { a: 1 }, "bold");
                console.log("%d", 1, 2, "%d");
                console.log("100%%");
                console.table([{ a: 1, b: "x" }, { b: true }, 7]);
                console.table({ one: { a: 1, b: 2 } }, ["b"]);
                """).out()).isEqualTo("""
                x is 4.5% 4 1000 {"a":1} %s
                1 2 %d
                100%%
                ┌─────────┬───┬──────┬────────┐
                │ (index) │ a │ b    │ Values │
                ├─────────┼───┼──────┼────────┤
                │ 0       │ 1 │ 'x'  │        │
                │ 1       │   │ true │        │
                │ 2       │   │      │ 7      │
                └─────────┴───┴──────┴────────┘
                ┌─────────┬───┐
                │ (index) │ b │
                ├─────────┼───┤
                │ one     │ 2 │
                └─────────┴───┘
                """);
    }

    @Test
    void eachAssertionPassesAndFails() {
        assertThat(eval("""
                const boom = () => { throw new RangeError("boom"); }, calm = () => {};
                const cases = [
                  ["notStrictEqual", [1, "1"], [1, 1]],
                  ["notDeepStrictEqual", [[1], [2]], [[1], [1]]],
                  ["deepEqual", [new Set([1, 2]), new Set([2, 1])], [new Set([1, 2]), new Set([1, 3])]],
                  ["match", ["abc", /b/], ["abc", /d/]],
                  ["doesNotMatch", ["abc", /d/], ["abc", /b/]],
                  ["throws", [boom, RangeError], [boom, TypeError]],
                  ["throws", [boom, { name: "RangeError", message: /oo/ }], [boom, { message: "bang" }]],
                  ["throws", [boom, e => e.message === "boom"], [boom, () => false]],
                  ["throws", [boom, "my message"], [calm, "my message"]],
                  ["doesNotThrow", [calm], [boom]],
                  ["rejects", [async () => boom(), /boom/], [Promise.resolve()]],
                  ["doesNotReject", [async () => {}], [async () => boom()]],
                  ["ifError", [null], [0]],
                  ["near", [1, 1.1, 0.2], [NaN, 1, 1]],
                ];
                for (const [name, sound, faulty] of cases) {
                  await assert.strict[name](...sound);
                  const thrown = await (async () => assert[name](...faulty))().catch(e => e);
                  if (!(thrown instanceof assert.AssertionError)) print(name, "did not fail");
                }
                try { assert.equal(1, 2); } catch (e) { print(e.actual, e.expected, e.code); }
                try { assert.fail(new TypeError("mine")); } catch (e) { print(e.name); }
                """)).isEqualTo(printed("1 2 ERR_ASSERTION\nTypeError"));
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
            import assert from 'node:assert'       | assert is there already
            process.argv                           | args
            """)
    void nodesModulesPointToWhatThereIs(String code, String pointer) throws IOException {
        write("a.js", "\n" + code);

        assertThat(file("a.js").err()).startsWith("a.js:2: ").contains(pointer);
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
