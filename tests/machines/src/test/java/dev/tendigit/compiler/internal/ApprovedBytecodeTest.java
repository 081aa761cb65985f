package dev.tendigit.compiler.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.program.Listing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.util.Textifier;
import org.objectweb.asm.util.TraceMethodVisitor;

/** A change to the code that is written shows as a change to these texts. Run with {@code -Dapprove} to accept it. */
final class ApprovedBytecodeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count      | hp29c | LBL 0 STO 0 CLX LBL 1 1 + DSZ GTO 1 RTN
            subroutine | hp29c | LBL 0 GSB 1 STO i RTN LBL 1 PI * SIN RTN
            skip       | hp65  | LBL A x=y NOP f 9 R/S GTO A
            """)
    void isAsApproved(String name, String model, String keys) throws IOException {
        Calculator calculator = Calculator.of(model);
        calculator.press(":prgm CLEAR PRGM " + keys);
        Path approved = Path.of("src/test/resources/bytecode", name + ".txt");

        String text = model + ": " + keys + "\n\n" + textOf(Listing.of(calculator.program()));

        if (Boolean.getBoolean("approve")) {
            Files.writeString(approved, text);
        }
        assertThat(approved).content().isEqualToNormalizingNewlines(text);
    }

    /** ASM's own text, with names for variables, steps for lines, and no packages, descriptors or unused labels. */
    private static String textOf(Listing program) {
        ClassNode type = new ClassNode();
        new ClassReader(BytecodeCompiler.translate(new BlockPlan(Graph.lower(program)))
                        .bytes())
                .accept(type, ClassReader.SKIP_FRAMES);
        MethodNode run = type.methods.get(0);
        Textifier textifier = new Textifier();
        run.instructions.accept(new TraceMethodVisitor(textifier));
        StringBuilder printed = new StringBuilder();
        textifier.getText().forEach(printed::append);
        String text = printed.toString();
        for (LocalVariableNode local : run.localVariables) {
            text = text.replaceAll("(?<=[AIL](LOAD|STORE) )" + local.index + "\\b", local.name);
        }
        text = Pattern.compile(" +LINENUMBER (\\d+) L\\d+")
                .matcher(text)
                .replaceAll(line -> Matcher.quoteReplacement("; " + line.group(1) + " "
                        + program.at(Integer.parseInt(line.group(1))).mnemonic()));
        String all = text;
        return Pattern.compile("(?m)^ +(L\\d+)\n")
                .matcher(text)
                .replaceAll(label -> all.matches("(?s).*\\S " + label.group(1) + "\n.*") ? "$1:\n" : "")
                .replaceAll("(?m)( \\(.*| : .*)$", "")
                .replaceAll("\\b([a-z0-9]+/)+(?=[A-Z])", "");
    }
}
