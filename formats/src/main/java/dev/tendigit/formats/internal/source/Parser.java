package dev.tendigit.formats.internal.source;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.notation.NamedOperands;
import dev.tendigit.core.spi.notation.NumberAdvice;
import dev.tendigit.core.spi.notation.Numeral;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.formats.spi.file.ReadReport;
import dev.tendigit.formats.spi.file.StepNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Cuts a source's lines into statements. Every word is part of one, or a fault. */
final class Parser {
    /** As in {@code g X < = Y ?}. */
    private static final int MOST_WORDS = 6;

    /** Far more than any model holds: the rest of the file cannot change the verdict. */
    private static final int MOST_STATEMENTS = 10_000;

    final List<Statement> statements = new ArrayList<>();

    /** By the index of the statement that each is about. */
    final Map<Integer, String> warnings = new HashMap<>();

    private final SourceInstructions instructions;
    private final StepNames stepNames;
    private final ReadReport report;
    private final Set<String> registers;

    /** The number that is still being keyed, if there is one. */
    private String number = "";

    /** Takes the {@linkplain Declared#key keys} of the registers' names, as far as they have been declared. */
    Parser(SourceInstructions instructions, Set<String> registers, ReadReport report) {
        this.instructions = instructions;
        this.registers = registers;
        this.report = report;
        stepNames = instructions.stepNames;
    }

    void add(int line, String code, String comment, List<String> remarks) {
        List<String> words = List.of(code.strip().split("\\s+", MOST_STATEMENTS));
        for (int at = 0; at < words.size() && statements.size() + report.faults() < MOST_STATEMENTS; ) {
            List<String> rest = words.subList(at, Math.min(words.size(), at + MOST_WORDS));
            at += take(line, rest, at == 0 ? comment : "", at == 0 ? List.copyOf(remarks) : List.of());
        }
    }

    /** Whether a line would be taken without a fault. */
    boolean accepts(String code) {
        ReadReport trial = new ReadReport("");
        new Parser(instructions, registers, trial).add(1, code, "", List.of());
        return trial.faults() == 0;
    }

    /** Takes the longest statement that these words start with, and tells how many words that is. */
    private int take(int line, List<String> words, String comment, List<String> remarks) {
        boolean bracketed = words.get(0).startsWith("[");
        // A register called e makes RCL e + two statements, and not RCL Σ+.
        boolean usesRegister = words.size() > 1
                && registers.contains(Declared.key(words.get(1)))
                && instructionBefore(words, 1) != null;
        for (int length = usesRegister ? 2 : words.size(); length > 0; length--) {
            String text = String.join(" ", words.subList(0, length));
            StepNames.Named named = instructions.read(text);
            if (named != null) {
                add(new Statement(line, text, "", bracketed, comment, remarks), named);
                checkFinished(line, text, named, words.subList(length, words.size()));
                return length;
            }
            String instruction = instructionBefore(words, length - 1);
            if (instruction != null) {
                Statement statement =
                        new Statement(line, instruction, words.get(length - 1), bracketed, comment, remarks);
                statements.add(statement);
                number = statement.definesLabel() && !instructions.hasLabels ? number : "";
                return length;
            }
        }
        number = "";
        return refuse(line, words);
    }

    /** The instruction that the words before this one are, if this one can be its name; or null. */
    private @Nullable String instructionBefore(List<String> words, int name) {
        String instruction =
                NamedOperands.instruction(Statement.withoutBrackets(String.join(" ", words.subList(0, name))));
        return instruction != null && NamedOperands.isName(words.get(name)) && !stepNames.isKeyWord(words.get(name))
                ? instruction
                : null;
    }

    /** Reports the first word, with its operand if it takes one, and tells how many words that is. */
    private int refuse(int line, List<String> words) {
        String first = words.get(0);
        if (NamedOperands.instruction(first) == null) {
            report.fault(line, () -> whyUnknown(first));
            return 1;
        }
        if (words.size() == 1) {
            report.fault(line, InputException.quote(first) + " needs a label or a register after it, on the same line");
            return 1;
        }
        String operand = words.get(1);
        report.fault(
                line,
                () -> NamedOperands.isName(operand)
                        ? InputException.quote(operand) + " is an instruction, so it cannot be a name"
                        : stepNames.whyUnknown(first + " " + operand));
        return 2;
    }

    private String whyUnknown(String word) {
        String advice = Numeral.parse(word) != null ? NumberAdvice.outOfRange(word) : NumberAdvice.forWord(word);
        return advice != null ? advice : stepNames.whyUnknown(word);
    }

    private void add(Statement statement, StepNames.Named named) {
        boolean isNumber = named.number() && !statement.bracketed();
        boolean changesSign = instructions.is(named.steps(), EntryKey.CHS);
        if (isNumber && !number.isEmpty()) {
            report.fault(
                    statement.line(),
                    InputException.quote(number) + " and " + statement.quoted()
                            + " would run together into one number: "
                            + NumberAdvice.forWords(number, statement.text()));
        }
        if (isNumber && statement.text().length() == 1) {
            checkStyleBefore(statement);
        }
        Numeral open = Numeral.parse(number);
        boolean afterExponent = open != null && !open.exponent().isEmpty();
        String before = number;
        number = isNumber ? statement.text() : instructions.keepNumberOpen(named.steps()) ? number : "";
        if (!continuesRekeyed(statement)) {
            statements.add(statement);
        }
        if (changesSign && afterExponent && !statement.bracketed()) {
            warnings.put(statements.size() - 1, NumberAdvice.signOfExponent(before) + ", or [CHS] if that is meant");
        }
    }

    private void checkStyleBefore(Statement digit) {
        Statement last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
        StepNames.Named named = last == null || last.line() != digit.line() ? null : instructions.read(last.text());
        if (last != null && named != null && instructions.is(named.steps(), Effect.DISPLAY_STYLE)) {
            report.fault(
                    digit.line(),
                    NumberAdvice.styleWithDigits(last.text(), digit.text(), instructions.model) + ", or ["
                            + digit.text() + "] if that is meant");
        }
    }

    /** Merges the statement into a number before it that is to be keyed in scientific form, if it goes on typing that. */
    private boolean continuesRekeyed(Statement statement) {
        Statement last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
        Numeral numeral = last == null ? null : last.numeral();
        if (last == null || numeral == null || !numeral.losesDigitsOn(instructions.model)) {
            return false;
        }
        Numeral longer = numeral.continuedBy(
                instructions.vocabulary.words(statement.text()).get(0), instructions.model.keyboard());
        if (longer == null) {
            return false;
        }
        if (longer.scientific() == null) {
            report.fault(statement.line(), NumberAdvice.outOfRange(longer.toString()));
        } else {
            statements.set(statements.size() - 1, last.merged(longer.toString(), statement));
        }
        return true;
    }

    private void checkFinished(int line, String text, StepNames.Named named, List<String> rest) {
        if (!named.finished() && !rest.isEmpty()) {
            String next = rest.get(0);
            boolean isInstruction = stepNames.isKeyWord(next) && NamedOperands.isName(next);
            report.fault(
                    line,
                    InputException.quote(next)
                            + (isInstruction ? " is an instruction, so it cannot be a name after " : " cannot follow ")
                            + InputException.quote(text));
        }
    }
}
