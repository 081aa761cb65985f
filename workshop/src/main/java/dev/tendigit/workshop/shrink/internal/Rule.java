package dev.tendigit.workshop.shrink.internal;

import java.util.stream.Stream;

/** A way of saving steps. It may propose what is wrong, since every edit is proved before it is made. */
interface Rule {
    /** The edits that are worth trying, the best first. */
    Stream<Edit> propose(ProgramAnalysis analysis);
}
