package dev.tendigit.core;

import java.util.List;

/** The steps of a program, with the comments that came with them. Immutable. Only Tendigit implements this. */
public interface Program {
    /** The model that it is written for. */
    Model model();

    /** Its title, or the empty string. */
    String title();

    /** Its steps from step 1 on, without the filler that stands in unused memory. */
    List<Instruction> instructions();

    /** What was mended, assumed or left out when it was read. A program taken from a calculator's memory has none. */
    List<Note> notes();

    /** The program as a listing in Tendigit's own format, which {@link Calculator#loadText} reads back. */
    String toListing();
}
