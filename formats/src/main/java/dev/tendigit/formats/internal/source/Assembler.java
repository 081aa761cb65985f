package dev.tendigit.formats.internal.source;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.KeyWord;
import dev.tendigit.core.spi.notation.NamedOperands;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.internal.listing.HeaderLines;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadReport;
import dev.tendigit.formats.spi.file.StepNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a source, and assembles it step for step. */
final class Assembler {
    private static final Pattern COMMENT = Pattern.compile(";|(?<!\\S)#");
    private static final Pattern UNEQUAL = Pattern.compile("(?<![^\\s\\[])[xX]\\s++(" + KeyWord.UNEQUAL + ")");
    private static final Pattern HEADER = Pattern.compile("\\s*+(\\p{L}[\\p{L}\\d ._-]{0,49}+):(.*)");

    private final InputFile source;
    private final ReadReport report;
    private final MachineModel model;
    private final HeaderLines header;
    private final SourceInstructions instructions;
    private final Parser parser;
    private final Map<String, Declared> registers = new LinkedHashMap<>();
    private final Map<String, Declared> labels = new LinkedHashMap<>();
    /** Lines such as {@code register rate: 5}, which must wait until the names have their registers. */
    private final List<NamedPreset> presets = new ArrayList<>();

    private final List<String> notes = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    private record NamedPreset(int line, String name, String value) {}

    Assembler(InputFile source, MachineModel model) {
        this.source = source;
        this.model = model;
        report = source.report();
        header = new HeaderLines(report, report::fault);
        header.take(1, "model: " + model.id());
        instructions = new SourceInstructions(model);
        parser = new Parser(instructions, registers.keySet(), report);
    }

    Listing assemble() {
        for (int line = 1; line <= source.lines().size(); line++) {
            take(line, source.lines().get(line - 1));
        }
        endPreamble();
        Names names = allocateNames();
        presetByName(names);
        List<List<Instruction>> code = new ArrayList<>();
        List<Step> steps = new ArrayList<>();
        parser.statements.forEach(statement -> code.add(stepsOf(statement, names)));
        makeRoom(code);
        // The comments of a label that takes no step go above the next one.
        List<String> above = new ArrayList<>();
        for (int i = 0; i < code.size(); i++) {
            Statement statement = parser.statements.get(i);
            if (statement.definesLabel() && registers.containsKey(Declared.key(statement.name()))) {
                report.fault(
                        statement.line(),
                        InputException.quote(statement.name()) + " is the name of a register already");
            }
            above.addAll(statement.remarks());
            if (!code.get(i).isEmpty()) {
                steps.addAll(Step.ofLine(statement.line(), code.get(i), statement.comment(), above));
                above.clear();
            } else if (!statement.comment().isEmpty()) {
                above.add(statement.comment());
            }
        }
        remarks.addAll(0, above);
        Listing listing = new Listing(model, header.heading(notes), steps, remarks, header.preset(), List.of(), names);
        return report.faults() > 0 || steps.size() > model.capacity() ? listing : withWarnings(listing, code);
    }

    private Names allocateNames() {
        List<Operation> unnamed = parser.statements.stream()
                .filter(statement -> statement.name().isEmpty())
                .flatMap(statement ->
                        instructions
                                .operations(requireNonNull(instructions.read(statement.text()))
                                        .steps())
                                .stream())
                .toList();
        LabelAllocator allocator = new LabelAllocator(instructions, parser.statements, report);
        return new Names(
                source.name(),
                instructions.hasLabels
                        ? allocator.allocate(labels, unnamed, header.usage())
                        : allocator.place(labels, firstSteps()::get),
                new RegisterAllocator(instructions, parser.statements, report)
                        .allocate(
                                registers, unnamed, header.preset().registers().keySet()),
                registers.values().stream().collect(Collectors.toMap(Declared::name, Declared::line)));
    }

    /** Where each statement starts, on a machine whose every named instruction is one step and whose labels take none. */
    private Map<Statement, Integer> firstSteps() {
        Map<Statement, Integer> first = new HashMap<>();
        int step = 1;
        for (Statement statement : parser.statements) {
            first.put(statement, step);
            step += statement.name().isEmpty() || statement.definesLabel()
                    ? stepsOf(statement, Names.NONE).size()
                    : 1;
        }
        return first;
    }

    /** In a program that would not fit otherwise, numbers are keyed as they are written, though they lose digits. */
    private void makeRoom(List<List<Instruction>> code) {
        int excess = code.stream().mapToInt(List::size).sum() - model.capacity();
        for (int i = 0; i < code.size() && excess > 0 && instructions.hasLabels; i++) {
            Statement statement = parser.statements.get(i);
            StepNames.Named plain =
                    statement.numeral() == null ? null : instructions.stepNames.read(statement.text(), null);
            if (plain != null && plain.steps().size() < code.get(i).size()) {
                excess -= code.set(i, plain.steps()).size() - plain.steps().size();
                parser.warnings.put(
                        i, statement.quoted() + " loses digits: there is no room to key it with an exponent");
            }
        }
    }

    private Listing withWarnings(Listing listing, List<List<Instruction>> code) {
        Warnings warnings = new Warnings(listing, report);
        for (int i = 0, step = 1; i < code.size(); step += code.get(i++).size()) {
            warnings.check(parser.statements.get(i), step, code.get(i).size());
            String warning = parser.warnings.get(i);
            if (warning != null) {
                warnings.add(step, warning);
            }
        }
        warnings.checkUntied(registers.values().stream()
                .filter(register -> register.place().isEmpty())
                .map(Declared::name)
                .toList());
        return warnings.marked();
    }

    private void presetByName(Names names) {
        for (NamedPreset preset : presets) {
            Integer register = names.register(preset.name());
            if (register != null) {
                header.take(preset.line(), "register " + register + ":" + preset.value());
            } else if (!registers.containsKey(preset.name())
                    && !header.take(preset.line(), "register " + preset.name() + ":" + preset.value())) {
                report.fault(
                        preset.line(),
                        "unknown register " + InputException.quote(preset.name()) + "; name it in a registers: line");
            }
        }
    }

    private void take(int line, String text) {
        int marker = commentStart(line, text);
        boolean commented = marker < text.length();
        String code = withUnequalSigns(text.substring(0, marker));
        String comment = commented ? text.substring(marker + 1) : "";
        Matcher named = HEADER.matcher(code);
        if (code.isBlank() && commented) {
            remarks.add(comment.replaceFirst("^ ", ""));
        } else if (code.isBlank()) {
            endPreamble();
        } else if (named.matches()) {
            endPreamble();
            String name = named.group(1).strip().toLowerCase(Locale.ROOT);
            // These run to the end of their line, or keep their own comment.
            boolean isText = name.matches("title|use|example|.");
            takeHeader(line, name, named.group(2), isText ? text : name + ":" + named.group(2));
            if (!isText && !comment.isBlank()) {
                notes.add(comment.strip());
            }
        } else {
            parser.add(line, code, comment.strip(), remarks);
            remarks.clear();
        }
    }

    /** Where a line's comment starts, or its length. The # of {@code x # 0} is a test, unless prose follows it. */
    private int commentStart(int line, String text) {
        Matcher marker = COMMENT.matcher(text);
        int first = marker.find() ? marker.start() : text.length();
        int start = first;
        for (Matcher test = UNEQUAL.matcher(text); test.find() && test.start(1) == start; ) {
            start = marker.find() ? marker.start() : text.length();
        }
        if (start == first || HEADER.matcher(text).matches()) {
            return first;
        }
        if (parser.accepts(withUnequalSigns(text.substring(0, start)))) {
            return start;
        }
        report.note(
                line,
                "\"x\" was read as a multiplication and " + InputException.quote(text.substring(first))
                        + " as a comment; start a comment there with a semicolon, or write a test as x!=y");
        return first;
    }

    private static String withUnequalSigns(String code) {
        return UNEQUAL.matcher(code).replaceAll(test -> test.group().replaceAll("\\s", ""));
    }

    /** Comments are about the whole program, unless they stand directly above a step or below the first. */
    private void endPreamble() {
        if (parser.statements.isEmpty()) {
            notes.addAll(remarks);
            remarks.clear();
        }
    }

    private void takeHeader(int line, String name, String value, String text) {
        if (name.equals("registers") || name.equals("labels")) {
            for (String entry : value.strip().replaceAll("\\s*=\\s*", "=").split("[\\s,]+", 1000)) {
                declare(line, entry, name.equals("labels") ? labels : registers);
            }
        } else if (name.matches("register +" + Names.NAME)) {
            presets.add(
                    new NamedPreset(line, name.substring("register".length()).strip(), value));
        } else if (name.equals("source")) {
            header.take(line, "model:" + value);
        } else if (!header.take(line, text)) {
            String meant = HeaderLines.misspelt(name + ":");
            report.fault(
                    line,
                    InputException.quote(name + ":") + " is no header line"
                            + (meant == null
                                    ? "; a label is written LBL " + name
                                    : meant.equals(name) ? " of this model" : "; nearest: " + meant));
        }
    }

    private void declare(int line, String entry, Map<String, Declared> names) {
        String[] parts = entry.split("=", 2);
        String quoted = InputException.quote(parts[0]);
        if (entry.isEmpty()) {
            return;
        }
        Declared declared = new Declared(line, parts[0], parts.length > 1 ? parts[1] : "");
        if (!NamedOperands.isName(parts[0]) || entry.endsWith("=")) {
            report.fault(
                    line, InputException.quote(entry) + " is no name: one starts with a letter, as in sum or sum=3");
        } else if (names.putIfAbsent(Declared.key(parts[0]), declared) != null) {
            report.fault(line, "the name " + quoted + " is repeated");
        } else if (instructions.stepNames.isKeyWord(parts[0])) {
            report.fault(line, quoted + " is an instruction, so it cannot be a name");
        }
    }

    /** A statement whose name has got no place has been reported already, and stands as one step. */
    private List<Instruction> stepsOf(Statement statement, Names names) {
        if (statement.name().isEmpty()) {
            return requireNonNull(instructions.read(statement.text())).steps();
        }
        if (statement.definesLabel() && !instructions.hasLabels) {
            return List.of();
        }
        String label = statement.namesLabel() ? names.label(statement.name()) : null;
        Integer register = statement.namesRegister() ? names.register(statement.name()) : null;
        String operand = register == null ? label : model.operandOf(register);
        StepNames.Named named = operand == null ? null : instructions.read(statement.text() + " " + operand);
        if (named == null && (label != null || register != null)) {
            report.fault(
                    statement.line(),
                    statement.text().equals("GSB") && !instructions.hasLabels
                            ? "the " + model.name() + " has no subroutines"
                            : statement.text() + " cannot reach " + InputException.quote(statement.name())
                                    + ", which is " + (label != null ? "label " + label : "register " + register));
        }
        return named == null ? List.of(model.filler()) : named.steps();
    }
}
