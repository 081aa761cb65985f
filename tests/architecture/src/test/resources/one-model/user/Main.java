package user;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.formats.ProgramReader;
import dev.tendigit.formats.ProgramWriter;
import dev.tendigit.formats.StateFiles;
import java.util.List;

/** A user's program, which needs each service and each library once. */
public class Main {
    public static void main(String[] args) {
        System.out.println(Model.all());

        Calculator calculator = Calculator.of("hp29c");
        calculator.load("primes");
        Program primes = calculator.program();
        for (String format : List.of("html", "x11-calc")) {
            Program back = new ProgramReader().read("primes", ProgramWriter.write(primes, format));
            if (back.instructions().equals(primes.instructions())) {
                System.out.println("primes came back from " + format);
            }
        }

        // The sum up to n is n(n + 1)/2. It is taken often enough to be compiled.
        calculator.loadText("LBL 0\nSTO 0\nCLX\nLBL 1\nRCL 0\n+\nDSZ\nGTO 1\nRTN");
        for (int i = 0; i < 20; i++) {
            calculator.press("140000 GSB 0");
        }
        System.out.println(calculator.display());
        System.out.println(StateFiles.read(StateFiles.write(calculator.snapshot())).equals(calculator.snapshot()));
    }
}
