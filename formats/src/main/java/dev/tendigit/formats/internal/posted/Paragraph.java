package dev.tendigit.formats.internal.posted;

import java.util.ArrayList;
import java.util.List;

/** Lines of a description between blank ones. A second blank line gives a paragraph with no lines. */
record Paragraph(List<String> lines) {
    static List<Paragraph> of(List<String> description) {
        List<Paragraph> paragraphs = new ArrayList<>();
        int from = 0;
        for (int end = 0; end <= description.size() && !description.isEmpty(); end++) {
            if (end == description.size() || description.get(end).isEmpty()) {
                paragraphs.add(new Paragraph(description.subList(from, end)));
                from = end + 1;
            }
        }
        return paragraphs;
    }

    /** Whether its author has indented or aligned it, so that it must not be filled as prose is. */
    boolean isLaidOut() {
        return lines.stream().anyMatch(line -> line.startsWith(" ") || line.contains("   "));
    }
}
