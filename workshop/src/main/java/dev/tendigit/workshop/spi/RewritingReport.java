package dev.tendigit.workshop.spi;

import dev.tendigit.core.spi.program.Listing;
import java.util.List;
import java.util.Map;

/** A rewritten program, with what a front end tells of it. */
public interface RewritingReport {
    Listing listing();

    List<String> notes();

    /** The report as text, without the notes. */
    List<String> lines();

    Map<String, Object> json();
}
