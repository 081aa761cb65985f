package dev.tendigit.core.spi.program;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a listing says before its steps, or a card on its face.
 *
 * @param captions what each letter key does, by its letter
 * @param clipped whether the card's corner is cut, which protects it from being written
 * @param notes lines of comment about the whole program
 */
public record ListingHeader(
        String title, Map<String, String> captions, boolean clipped, List<String> notes, Usage usage) {
    /** The keys that a card has captions for. */
    public static final List<String> LETTERS = List.of("A", "B", "C", "D", "E");

    public static final ListingHeader NONE = new ListingHeader("", Map.of(), false, List.of());

    public ListingHeader {
        title = oneLine(title);
        Map<String, String> sorted = new TreeMap<>();
        for (Map.Entry<String, String> caption : captions.entrySet()) {
            if (!oneLine(caption.getValue()).isEmpty()) {
                sorted.put(caption.getKey(), oneLine(caption.getValue()));
            }
        }
        captions = Collections.unmodifiableMap(sorted);
        notes = oneLineEach(notes);
    }

    public ListingHeader(String title, Map<String, String> captions, boolean clipped, List<String> notes) {
        this(title, captions, clipped, notes, Usage.NONE);
    }

    ListingHeader unclipped() {
        return new ListingHeader(title, captions, false, notes, usage);
    }

    /** Text from another format must not break a listing's lines, or work a terminal that prints it. */
    static String oneLine(String text) {
        char[] line = text.toCharArray();
        for (int i = 0; i < line.length; i++) {
            if (Character.isISOControl(line[i]) || line[i] == '\u2028' || line[i] == '\u2029') {
                line[i] = ' ';
            }
        }
        return new String(line).stripTrailing();
    }

    static List<String> oneLineEach(List<String> lines) {
        return lines.isEmpty()
                ? List.of()
                : lines.stream().map(ListingHeader::oneLine).toList();
    }
}
