package dev.tendigit.workshop;

import dev.tendigit.core.Program;
import java.util.List;
import java.util.Map;

/** A rewritten program, with what a front end tells of it. */
public interface RewritingReport {
    Program program();

    List<String> notes();

    /** The report as text, without the notes. */
    List<String> lines();

    Map<String, Object> json();
}
