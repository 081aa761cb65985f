package dev.tendigit.cli.internal.repl;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a line at the desk came to.
 *
 * @param plain what a pipe needs besides the messages, and a terminal has in its picture
 * @param isPage whether the messages take the place of the picture
 */
record Reply(List<String> messages, List<String> plain, boolean isPage) {
    static Reply of(String... messages) {
        return new Reply(List.of(messages), List.of(), false);
    }

    static Reply page(List<String> lines) {
        return new Reply(lines, List.of(), true);
    }

    List<String> lines() {
        return Stream.concat(messages.stream(), plain.stream()).toList();
    }
}
