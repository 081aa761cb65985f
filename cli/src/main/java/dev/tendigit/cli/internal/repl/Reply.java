package dev.tendigit.cli.internal.repl;

import dev.tendigit.core.Note;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a line of the repl came to.
 *
 * @param plain what a pipe needs besides the messages, and a terminal has in its picture
 * @param notes what is no result, and goes to standard error on a pipe
 * @param isPage whether the messages take the place of the picture
 */
record Reply(List<String> messages, List<String> plain, List<Note> notes, boolean isPage) {
    static Reply of(String... messages) {
        return showing(List.of(messages), List.of());
    }

    static Reply showing(List<String> messages, List<String> plain) {
        return new Reply(messages, plain, List.of(), false);
    }

    static Reply page(List<String> lines) {
        return new Reply(lines, List.of(), List.of(), true);
    }

    Reply with(List<Note> notes) {
        return new Reply(messages, plain, notes, isPage);
    }

    List<String> lines() {
        return Stream.concat(messages.stream(), plain.stream()).toList();
    }
}
