package dev.tendigit.cli.internal.start;

import dev.tendigit.cli.internal.command.Tendigit;
import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs typical commands in a scratch folder, so that Java can list the classes that they load. */
public final class Rehearsal {
    private static final String FEATURE = """
            Feature: Rehearsal
              Of the usual steps.

              Background:
                Given the program "program.txt"
                And a budget of 1000 steps

              Scenario Outline: Factors of <n>
                When I press "<n> GSB 0"
                Then X is <n>
                And the display shows "7."

                Examples:
                  | n |
                  | 7 |
                  | 8 |

              Scenario: A table
                Then these keys give these displays:
                  | keys | display |
                  | 1    | 1.      |
            """;

    private static final String SCRIPT = """
            const calc = calculator(args[0]).load("program.txt").on("pause", shown => print(`${shown}`));
            for (let n = 2; n < 4; n++) console.log(calc.press(`${n} GSB 0`), calc.x * 2, calc.state());
            assert.deepEqual([1, 2].map(n => n + calc.registers[9]), [1, 2]);
            print(calc.sweep("{n} GSB 0", { n: "999999935..999999937" }).map(state => state.x));
            await Promise.resolve();
            """;

    private Rehearsal() {}

    /** Rehearses the kind of commands that the one argument names, in the working folder. */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Class.forName("dev.tendigit.cli.Main");
        Upkeep.beginIfNeeded();
        rehearse(args[0], Path.of("").toAbsolutePath());
        System.exit(0);
    }

    /** Gives the commands' exit statuses. */
    static List<Integer> rehearse(String kind, Path folder) throws IOException {
        Files.writeString(folder.resolve("a.feature"), FEATURE);
        Files.writeString(folder.resolve("a.js"), SCRIPT);
        String commands = switch (kind) {
            case "run" -> """
                    run 2 ENTER 3 y^x sin
                    run -p mastermind 1
                    run -p program.txt --json --state state.json 12 GSB 0
                    run --state state.json 1
                    run -p lander --speed=max 1
                    run --batch
                    run -p program.txt --for n=999999935..999999937 {n} GSB 0
                    solve mastermind --seed .5 --on MODEL
                    list program.txt
                    convert program.txt program.29c
                    check program.29c
                    """;
            case "script" -> "script -e calculator(args[0]) MODEL\nscript a.js MODEL";
            default -> "test a.feature --report junit:a.xml\nrepl -p primes\n--help";
        };
        return ("convert -m MODEL primes program.txt\n" + commands)
                .replace("MODEL", MachineModel.usual().id())
                .lines()
                .map(command -> run(command, folder))
                .toList();
    }

    private static int run(String command, Path folder) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Console console = new Console(InputStream.nullInputStream(), nowhere, nowhere, folder, "");
        try {
            return Tendigit.execute(console, command.split(" ", -1));
        } catch (InputException refusal) {
            return console.refuse(refusal);
        }
    }
}
