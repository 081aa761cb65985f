package dev.tendigit.workshop;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Loader;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes structured programs as a beginner might, with a bias towards what rewriting could get wrong. */
final class RandomPrograms {
    private static final String SHARED = "+,-,*,/,+,-,*,ENTER,ENTER,CLX,CHS,x<>y,RDN,LASTx,x^2,ABS,INT,FRAC,1/x,PI,"
            + "ENTER *,CHS +,CHS -,1 0 0 /,. 5 *,1 0 0 0,0 . 2 5,1 CHS *,2,1,0,3 EEX 6 0,1 0 0,1 +,"
            + "RCL 1 1 + STO 1,RCL 2 9 EEX 9 9 - STO 2";
    private static final String RARE = "SQRT,ABS SQRT,SIN,COS,TAN,ATAN,LN,e^x,y^x,->P,->R,RAD,DEG,CLEAR REG";

    /** What sets a model's programs apart: its labels, its counter, and the instructions that not every model has. */
    private record Dialect(
            String entry, List<String> routines, String counter, String own, String tests, String indirect) {}

    private static final Map<String, Dialect> DIALECTS = Map.of(
            "hp29c",
            new Dialect(
                    "0",
                    List.of("7", "8", "9"),
                    "0",
                    "%,PAUSE,1 0 0 PAUSE,FIX 4,SCI 3,ENG 2,S+,S-,MEAN,SDEV,RCL S+,CLEAR S,RCL .1,STO + .2,STO / .3,STO - 0,->H",
                    "x<=y,x>y,DSZ,x=0,x!=0,x<0,x>0,ISZ,0 x=y",
                    "RCL i,STO i,STO + i,RCL i,STO / i,7 STO 0 GSB i,GTO i"),
            "hp25",
            new Dialect(
                    "0",
                    List.of(),
                    "0",
                    "%,PAUSE,FIX 4,SCI 3,ENG 2,S+,S-,MEAN,SDEV,CLEAR STK,NOP,RCL 7,STO / 7,->H,0 CHS,CHS SQRT,CLX CHS",
                    "x<y,x>=y,x=0,x!=0,x<0,x>=0,CHS x<0,CHS x>=0",
                    "NOP"),
            "hp65",
            new Dialect(
                    "A",
                    List.of("B", "C"),
                    "8",
                    "RUP,NOP,CLEAR STK,DSP . 4,DSP 3,n!,SF 1,CF 1,SF 2,RCL 9,STO 9,5 R/S,RCL 8,STO + 8",
                    "x<=y,x>y,DSZ,TF 1,f-1 +,TF 2",
                    "NOP"),
            "hp67",
            new Dialect(
                    "A",
                    List.of("7", "a", "B"),
                    "I",
                    "%,%CH,PAUSE,-x-,1 2 -x-,DSP 4,SCI,FIX,S+,MEAN,RCL S+,RUP,N!,x<>I,RCL A,STO B,SF 0,CF 0,SF 2,D->R,R->D,H.MS+,SPACE",
                    "x<=y,x>y,DSZ,x=0,x!=0,x<0,x>0,ISZ,F? 0,F? 2",
                    "RCL (i),STO (i),STO + (i),P<>S,RND,STK,REG,DSP (i),DSZ (i),F? 3,7 STO I GSB (i)"));

    private final Random random;
    private final String model;
    private final Dialect dialect;
    private final boolean portable;
    private final List<String> written = new ArrayList<>();
    private final Deque<String> labels = new ArrayDeque<>();
    private final List<String> routines = new ArrayList<>();

    /** @param portable whether to leave out indirect addressing, and other things that most models lack */
    RandomPrograms(long seed, String model, boolean portable) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.model = model;
        dialect = DIALECTS.get(model);
        this.portable = portable;
    }

    static Program keyed(String model, String keys) {
        Calculator calculator = Calculator.of(model);
        calculator.press(":prgm CLEAR PRGM " + keys + " :run");
        return calculator.program();
    }

    static Program read(String file) {
        return Loader.parse(InputFile.ofText("test", file), ReadOptions.NONE);
    }

    Listing next() {
        while (true) {
            Listing program = Listing.of(keyed(model, model.equals("hp25") ? numbered(program()) : program()));
            if (program.instructions().size() < 70) {
                Listing chosen = random.nextInt(5) == 0 ? damaged(program) : program;
                if (DecodedProgram.of(chosen).length() > 0) {
                    return chosen;
                }
            }
        }
    }

    /** Lost steps make what no beginner means to write: a missing label or return, a lone prefix, an unlabelled start. */
    private Listing damaged(Listing program) {
        List<Step> steps = new ArrayList<>(program.steps());
        for (int lost = 1 + random.nextInt(2); lost > 0 && !steps.isEmpty(); lost--) {
            steps.remove(random.nextInt(steps.size()));
        }
        return program.withSteps(steps, List.of());
    }

    /** The same for a model with no labels and no counter. */
    private String numbered(String labelled) {
        String keys = labelled.replace("DSZ", "1 STO - 0 RCL 0 x>=0");
        UnaryOperator<String> plain = text -> text.replaceAll("LBL \\d", "").replaceAll("GTO \\d|RTN", "GTO 01");
        return Pattern.compile("GTO (\\d)")
                .matcher(keys)
                .replaceAll(jump -> {
                    String before = keys.substring(0, keys.indexOf("LBL " + jump.group(1)));
                    return "GTO %02d"
                            .formatted(Math.min(
                                    49,
                                    keyed(model, plain.apply(before))
                                                    .instructions()
                                                    .size()
                                            + 1));
                })
                .replaceAll("LBL \\d", "")
                .replace("RTN", "GTO 00");
    }

    private String program() {
        written.clear();
        labels.clear();
        labels.addAll(List.of("1", "2", "3", "4", "5", "6"));
        routines.clear();
        routines.addAll(
                dialect.routines().subList(0, random.nextInt(dialect.routines().size() + 1)));
        StringBuilder text =
                new StringBuilder("LBL " + dialect.entry() + " " + block(2 + random.nextInt(4), 0) + " RTN ");
        if (random.nextInt(8) == 0) {
            text.append(block(1, 2)).append(" RTN ");
        }
        while (!routines.isEmpty()) {
            text.append("LBL " + routines.remove(0) + " " + block(1 + random.nextInt(2), 1) + " RTN ");
        }
        return text.toString();
    }

    private String block(int statements, int depth) {
        return IntStream.range(0, statements).mapToObj(i -> statement(depth)).collect(Collectors.joining(" "));
    }

    private String statement(int depth) {
        int kind = random.nextInt(depth < 2 && labels.size() >= 2 ? 16 : 12);
        return switch (kind) {
            case 0, 1 -> routines.isEmpty() ? run() : (model.equals("hp65") ? "" : "GSB ") + pick(routines);
            case 2, 3 -> written.isEmpty() ? run() : pick(written);
            case 4 -> random.nextBoolean() ? "R/S" : run() + " R/S";
            case 5 ->
                test() + " " + instruction() + (model.equals("hp65") && random.nextBoolean() ? " NOP" : "") + " "
                        + instruction();
            case 12, 13 -> {
                String over = label();
                yield copy() + test() + " GTO " + over + " " + copy() + block(1, depth + 1) + " " + copy() + "LBL "
                        + over + " " + copy();
            }
            case 14 -> {
                String other = label();
                String join = label();
                yield test() + " GTO " + other + " " + block(1, depth + 1)
                        + (random.nextBoolean() ? " RTN" : " GTO " + join) + " LBL " + other + " " + block(1, depth + 1)
                        + " LBL " + join;
            }
            case 15 -> {
                String again = label();
                yield pick("ABS INT 1 +,CLX 3,ABS") + " STO " + dialect.counter() + " LBL " + again + " "
                        + block(1, depth + 1) + " DSZ GTO " + again;
            }
            default -> run();
        };
    }

    /** Often the same register on both sides of a test or a label. */
    private String copy() {
        return pick(",,,RCL 1 ,RCL 1 ,STO 1 ");
    }

    private String label() {
        return random.nextInt(12) == 0 ? labels.getFirst() : labels.removeFirst();
    }

    private String run() {
        String run = IntStream.rangeClosed(0, random.nextInt(3))
                .mapToObj(i -> instruction())
                .collect(Collectors.joining(" "));
        written.add(run);
        return run;
    }

    private String instruction() {
        int kind = random.nextInt(40);
        if (kind == 0 && !portable) {
            return pick(dialect.indirect());
        }
        if (kind < 14) {
            return pick("RCL,RCL,RCL,RCL,STO,STO,STO,STO +,STO -,STO *,STO /") + " " + (1 + random.nextInt(3));
        }
        return pick(kind < 33 ? SHARED : kind < 35 ? RARE : dialect.own());
    }

    private String test() {
        return pick("x=y,x!=y," + dialect.tests());
    }

    private String pick(String choices) {
        return pick(List.of(choices.split(",", -1)));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
