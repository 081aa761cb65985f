package dev.tendigit.core.spi.compiling;

import dev.tendigit.core.spi.lowering.Lowering;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * The programs that have run lately, on any calculator and thread. Equal steps are one program, so many short runs count
 * as one long run does, and its code is made once. A program that is forgotten here and held by no calculator is
 * collected, with its code.
 */
public final class HotPrograms {
    /** Compiling, and the JVM's warm-up of the new code, cost about as much as interpreting so many steps. */
    private static final long USUAL_THRESHOLD = 200_000;

    private static final int MOST_KEPT = 128;

    private static volatile HotPrograms shared =
            new HotPrograms(Long.getLong("tendigit.compileAfter", USUAL_THRESHOLD), null);

    private final long threshold;
    private final @Nullable Compiler chosen;

    /** The least recently asked for comes first. */
    private final Map<Lowering, Entry> programs = new LinkedHashMap<>(16, 0.75f, true);

    /**
     * Starts with no program.
     *
     * @param threshold how many of a program's steps are interpreted before it is compiled; if negative, all of them
     * @param compiler null for the registered one, which is loaded only when a program is hot
     */
    public HotPrograms(long threshold, @Nullable Compiler compiler) {
        this.threshold = threshold < 0 ? Long.MAX_VALUE : threshold;
        chosen = compiler;
    }

    /** Those that a calculator takes as it is made. */
    static HotPrograms shared() {
        return shared;
    }

    /** Makes these the ones for all calculators made from now on, and gives the former. */
    public HotPrograms share() {
        HotPrograms former = shared;
        shared = this;
        return former;
    }

    synchronized Entry entryOf(Lowering program) {
        Entry entry = programs.get(program);
        if (entry == null) {
            entry = new Entry(program);
            programs.put(program, entry);
            if (programs.size() > MOST_KEPT) {
                programs.remove(programs.keySet().iterator().next());
            }
        }
        return entry;
    }

    private @Nullable Compiler compiler() {
        final class Registered {
            static final @Nullable Compiler COMPILER = ServiceLoader.load(
                            Compiler.class, Compiler.class.getClassLoader())
                    .findFirst()
                    .orElse(null);
        }
        return chosen != null ? chosen : Registered.COMPILER;
    }

    /** How far one program is from being compiled, and then its code. */
    final class Entry {
        private final Lowering program;
        private volatile Compiler.@Nullable Code code;

        /** Threads count without a lock: steps that are lost only put compiling off a little. */
        private long interpreted;

        private Entry(Lowering program) {
            this.program = program;
        }

        void add(long steps) {
            interpreted += steps;
        }

        /** The code, if the program is hot and there is a compiler. */
        Compiler.@Nullable Code code() {
            Compiler.Code known = code;
            return known != null || interpreted < threshold ? known : compile();
        }

        private synchronized Compiler.@Nullable Code compile() {
            Compiler compiler = compiler();
            if (code == null && compiler != null) {
                code = compiler.compile(program);
            }
            return code;
        }
    }
}
