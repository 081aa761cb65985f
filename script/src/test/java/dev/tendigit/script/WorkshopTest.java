package dev.tendigit.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.script.spi.host.Exit;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The heavy work that the host does for a script. */
final class WorkshopTest extends Host {
    private static final String SQUARE = "const calc = hp29c().loadText('LBL 0\\nSTO 1\\nx^2\\nRTN');";

    @Test
    void aSweepGivesWhatPressingWould() {
        assertThat(eval(SQUARE + """
                const sweep = () => calc.sweep("{a} ENTER {b} + GSB 0", { a: [-1, "0.5"], b: "1..3" });
                const pressed = ["-1", "0.5"].flatMap(a => ["1", "2", "3"].map(b => {
                  const fresh = hp29c().restore(calc.snapshot());
                  fresh.press(`${a.replace(/-(.*)/, "$1 CHS")} ENTER ${b} + GSB 0`);
                  return { for: { a, b }, ...fresh.state() };
                }));
                assert.deepEqual(sweep(), pressed);
                assert.equal(JSON.stringify(sweep()), JSON.stringify(pressed));
                assert.deepEqual(sweep().map(state => ({ ...state })), pressed);
                for (const name in pressed[0]) assert.deepEqual(sweep().map(s => s[name]), pressed.map(s => s[name]));
                const [first] = sweep();
                first.x = "mine";
                print(sweep().map(state => state.display).join(" "), first.x, calc.steps);
                """)).isEqualTo(printed("0.00 1.00 4.00 2.25 6.25 12.25 mine 0"));
    }

    @Test
    void theStatesOfALongSweepMayBeReadInAnyOrder() {
        assertThat(eval(SQUARE + """
                const states = calc.sweep("{n} GSB 0", { n: "1..2500" }).sort((a, b) => b.x - a.x);
                let n = 2500;
                for (const state of states) assert.deepEqual([+state.for.n, +state.x, +state.registers[1]], [n, n * n, n--]);
                states[0].for.n = "mine";
                print(states.length, { ...states[0] }.for.n);
                """)).isEqualTo(printed("2500 mine"));
    }

    @Test
    void aSweepsResultBehavesAsPlainDataWould() {
        assertThat(eval(SQUARE + """
                const sweep = () => calc.sweep("{n} GSB 0", { n: [3, 1, 2] });
                for (const use of [
                  all => [Array.isArray(all), all[7], all.at(-1), all.indexOf(all[1]), [].concat(all, all).length],
                  all => [all.shift(), all.push(1), all.splice(1, 0, 7, 8), all.pop(), all.reverse()],
                  all => ((all.length = 1), all),
                  ([one]) => [Object.entries(one), "x" in one, "w" in one, one.w, one.stopped === null, one.steps === 4],
                  ([one]) => [one.registers[1], one.registers[2], one.pauses.join(), one.for === one.for],
                  ([one]) => [(one.mine = [1]), delete one.y, "y" in one, one],
                ]) assert.deepEqual(use(sweep()), use(JSON.parse(JSON.stringify(sweep()))), String(use));
                print("alike");
                """)).isEqualTo(printed("alike"));
    }

    @Test
    void doubtfulKeysGetOneNote() {
        assertThat(eval("hp29c().sweep('{a} 12', { a: '10..99' })").err())
                .contains("run together")
                .hasLineCount(1);
    }

    @Test
    void shrinkingLeavesTheOriginalAlone() {
        assertThat(eval("""
                const calc = hp29c().loadText("LBL 0\\nENTER\\n*\\nRTN");
                const { before, after, calculator } = calc.shrink({ entries: 0, keep: ["x"] });
                print(before, after, calc.program().length, calculator.press("7 GSB 0"));
                assert.throws(() => calc.shrink({ entries: [5] }), /5/);
                """)).isEqualTo(printed("4 3 4 49.00"));
    }

    @Test
    void aTranslationComesOnItsOwnModel() {
        assertThat(eval(SQUARE + """
                const { entries, calculator } = calc.translate("hp65", { entries: ["0"] });
                print(calculator.model, calculator.press(`7 ${entries["GSB 0"]}`));
                assert.throws(() => calc.translate("hp29c"), /already/);
                """)).isEqualTo(printed("hp65 49.00"));
    }

    @Test
    void plotsChartsAndOtherFormats() {
        assertThat(eval(SQUARE + """
                assert.match(calc.plot("{n} GSB 0", { n: "1..10" }), /100/);
                assert.match(calc.plot("{n} GSB 0", { n: "1..10" }, { format: "svg" }), /<svg/);
                assert.match(calc.listing("mermaid"), /^flowchart/);
                assert.throws(() => calc.listing("pdf"), /no format "pdf"/);
                print(hp29c().loadText(calc.listing("source")).press("3 GSB 0"));
                """)).isEqualTo(printed("9.00"));
    }

    @Test
    void coverageAndRegistersSpeakInASourcesNames() throws IOException {
        write("a.rpn", "source: hp29c\nregisters: least\nLBL 0\n  RCL least x>y RTN\n  x<>y STO least RTN\n");

        assertThat(eval("""
                const calc = hp29c().load("a.rpn");
                calc.registers.least = 5;
                const { neverRan, report, lcov } = calc.coverage(() => calc.press("3 GSB 0"));
                print(calc.exact.registers.least, calc.registers.most, neverRan, lcov.includes("DA:5,0"));
                print(report);
                assert.throws(() => (calc.registers.most = 1), /most/);
                """).lines())
                .containsExactly(
                        "5.000000000E+00 undefined [ 5, 6, 7 ] true",
                        "a.rpn: 55% covered: 4 of 7 steps, 1 of 2 outcomes of tests",
                        "  a.rpn:4: step 3 (x>y) never skipped",
                        "  a.rpn:5: steps 5 to 7 (x<>y STO least RTN) never ran");
    }

    @Test
    void theDebuggerTakesASourcesNames() {
        assertThat(eval("""
                const calc = hp29c().loadText("source: hp29c\\nregisters: sum\\nLBL 0 1 STO sum LBL more 2 RTN");
                calc.watch("sum").breakAt("more").press("GSB 0");
                print(calc.state().stopped, calc.nextStep, calc.breakpoints.length);
                """)).isEqualTo(printed("watch 4 1"));
    }

    @Test
    void comparingAndChecking() {
        assertThat(eval(SQUARE + """
                const other = hp65().loadText("LBL A\\n2\\n*\\nRTN");
                const verdict = calc.compare(other, "{n} GSB 0", { n: "2..4" }, { keysB: "{n} A" });
                print(verdict.cases, verdict.differences, verdict.first.for.n, verdict.first.b.display);
                print(calc.compare(other, "{n} GSB 0", { n: 3 }, { keysB: "{n} A", within: 0.4 }).first);
                const lost = hp29c().loadText("LBL 0\\n\\nGTO 7");
                print(calc.compare(lost).includes("-x^2"), lost.check().findings[0].line, calc.check().findings);
                """)).isEqualTo(printed("3 2 3 6.00\nnull\ntrue 3 []"));
    }

    @Test
    void aBoundThrowsOnlyIfAskedTo() {
        String endless = "const calc = hp29c().loadText('LBL 0\\nPAUSE\\nGTO 0');";

        assertThat(eval(endless + """
                calc.maxSteps = 10;
                calc.press("GSB 0");
                print(calc.state().stopped, calc.sweep("{n} GSB 0", { n: 1 })[0].stopped);
                calc.throwOnLimit = true;
                assert.throws(() => calc.press("GSB 0"), /stopped after 10 steps \\(calc.maxSteps\\)/);
                assert.throws(() => calc.sweep("{n} GSB 0", { n: 1 }), /n=1/);
                """)).isEqualTo(printed("steps steps"));
        assertThat(eval(endless + "calc.sweep('{n} GSB 0', { n: '1..3' })").cause())
                .isEqualTo(Exit.Cause.LIMIT);
    }

    @Test
    void aTimeoutStopsASweep() {
        String code =
                "const c = hp29c().loadText('LBL 0\\nGTO 0'); c.maxSteps = 0; c.sweep('{n} GSB 0', { n: '1..9' })";

        assertThat(run("-e", code, folder, List.of(), 1).err()).contains("timeout");
    }

    @Test
    void oneGuessIsScoredAgainstManySecrets() {
        assertThat(eval("""
                print(scoreMastermind("1123", ["1123", 3211, "4444", "1312"]).map(a => `${a.exact}.${a.misplaced}`).join(" "));
                for (const secrets of [["123"], ["1123,1123"], [null]]) assert.throws(() => scoreMastermind(1123, secrets), /secret/);
                """)).isEqualTo(printed("4.0 0.4 0.0 1.3"));
    }
}
