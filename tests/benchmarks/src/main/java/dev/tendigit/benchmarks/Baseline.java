package dev.tendigit.benchmarks;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.Program;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * What a competent programmer would write first: an interpreter of pre-decoded HP-29C steps on ten-digit BigDecimals,
 * with literals and jumps resolved ahead, and transcendental functions from {@link Math}. It checks no ranges and counts
 * no time, both of which favour it. It knows only the instructions that the workloads use.
 */
final class Baseline {
    /** The programs whose instructions it knows. */
    static final Set<Workload> WORKLOADS =
            Set.of(Workload.HP29C_COUNT, Workload.HP29C_RANDOM, Workload.HP29C_SAVAGE, Workload.HP29C_QUEENS);

    private static final MathContext TEN_DIGITS = new MathContext(10, RoundingMode.HALF_UP);
    private static final int INDIRECT = -1;

    private enum Op {
        NUMBER,
        CLX,
        RDN,
        RCL,
        STO,
        STO_ADD,
        STO_SUBTRACT,
        ADD,
        SUBTRACT,
        SQUARE,
        FRAC,
        ABS,
        SQRT,
        LN,
        EXP,
        ATAN,
        TAN,
        X_EQ_Y,
        X_NE_Y,
        X_EQ_0,
        X_NE_0,
        DSZ,
        GTO,
        CLEAR_REG,
        NOTHING,
        RTN
    }

    private record Step(Op op, int operand, BigDecimal literal) {}

    private final Step[] steps;
    private final BigDecimal[] registers = new BigDecimal[30];

    Baseline(Program program) {
        List<String> names =
                program.instructions().stream().map(Instruction::mnemonic).toList();
        steps = names.stream().map(name -> decode(name, names)).toArray(Step[]::new);
        Arrays.fill(registers, BigDecimal.ZERO);
    }

    private static Step decode(String name, List<String> program) {
        String operand = name.substring(name.lastIndexOf(' ') + 1);
        if (name.matches("\\d|PI")) {
            return new Step(Op.NUMBER, 0, new BigDecimal(name.replace("PI", "3.141592654")));
        }
        if (name.startsWith("GTO")) {
            return new Step(Op.GTO, program.indexOf("LBL " + operand) + 1, BigDecimal.ZERO);
        }
        boolean hasOperand = name.matches("(STO|RCL|LBL) .*");
        Op op = switch (hasOperand ? name.substring(0, name.lastIndexOf(' ')) : name) {
            case "STO +" -> Op.STO_ADD;
            case "STO -" -> Op.STO_SUBTRACT;
            case "+" -> Op.ADD;
            case "-" -> Op.SUBTRACT;
            case "x^2" -> Op.SQUARE;
            case "e^x" -> Op.EXP;
            case "x=y" -> Op.X_EQ_Y;
            case "x!=y" -> Op.X_NE_Y;
            case "x=0" -> Op.X_EQ_0;
            case "x!=0" -> Op.X_NE_0;
            case "CLEAR REG" -> Op.CLEAR_REG;
            case "LBL", "RAD" -> Op.NOTHING;
            default -> Op.valueOf(hasOperand ? name.substring(0, 3) : name);
        };
        return new Step(
                op,
                !hasOperand ? 0 : operand.equals("i") ? INDIRECT : Integer.parseInt(operand.replace('.', '1')),
                BigDecimal.ZERO);
    }

    /** Runs from the first step with this in X, and gives X at the RTN. */
    BigDecimal run(BigDecimal input) {
        BigDecimal x = input;
        BigDecimal y = BigDecimal.ZERO;
        BigDecimal z = y;
        BigDecimal t = y;
        boolean lift = true;
        for (int counter = 0; ; ) {
            Step step = steps[counter++];
            switch (step.op()) {
                case NUMBER, RCL -> {
                    if (lift) {
                        t = z;
                        z = y;
                        y = x;
                    }
                    x = step.op() == Op.NUMBER ? step.literal() : registers[register(step)];
                }
                case ADD, SUBTRACT -> {
                    x = step.op() == Op.ADD ? y.add(x, TEN_DIGITS) : y.subtract(x, TEN_DIGITS);
                    y = z;
                    z = t;
                }
                case RDN -> {
                    BigDecimal old = x;
                    x = y;
                    y = z;
                    z = t;
                    t = old;
                }
                case CLX -> x = BigDecimal.ZERO;
                case STO -> registers[register(step)] = x;
                case STO_ADD, STO_SUBTRACT -> {
                    int n = register(step);
                    registers[n] = step.op() == Op.STO_ADD
                            ? registers[n].add(x, TEN_DIGITS)
                            : registers[n].subtract(x, TEN_DIGITS);
                }
                case SQUARE -> x = x.multiply(x, TEN_DIGITS);
                case FRAC -> x = x.subtract(x.setScale(0, RoundingMode.DOWN));
                case ABS -> x = x.abs();
                case SQRT -> x = rounded(Math.sqrt(x.doubleValue()));
                case LN -> x = rounded(Math.log(x.doubleValue()));
                case EXP -> x = rounded(Math.exp(x.doubleValue()));
                case ATAN -> x = rounded(Math.atan(x.doubleValue()));
                case TAN -> x = rounded(Math.tan(x.doubleValue()));
                case X_EQ_Y -> counter += x.compareTo(y) == 0 ? 0 : 1;
                case X_NE_Y -> counter += x.compareTo(y) != 0 ? 0 : 1;
                case X_EQ_0 -> counter += x.signum() == 0 ? 0 : 1;
                case X_NE_0 -> counter += x.signum() != 0 ? 0 : 1;
                case DSZ -> {
                    registers[0] = registers[0].subtract(BigDecimal.ONE, TEN_DIGITS);
                    counter += registers[0].abs().compareTo(BigDecimal.ONE) < 0 ? 1 : 0;
                }
                case GTO -> counter = step.operand();
                case CLEAR_REG -> Arrays.fill(registers, BigDecimal.ZERO);
                case NOTHING -> {}
                case RTN -> {
                    return x;
                }
            }
            lift = step.op() != Op.CLX;
        }
    }

    private int register(Step step) {
        return step.operand() == INDIRECT ? Math.abs(registers[0].intValue()) : step.operand();
    }

    private static BigDecimal rounded(double value) {
        return BigDecimal.valueOf(value).round(TEN_DIGITS);
    }
}
