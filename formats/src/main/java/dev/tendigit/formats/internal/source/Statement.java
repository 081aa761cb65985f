package dev.tendigit.formats.internal.source;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.notation.NamedOperands;
import dev.tendigit.core.spi.notation.Numeral;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One operation or number of a source.
 *
 * @param text its words; or if it has a name, the {@linkplain NamedOperands#instruction instruction} before that
 * @param name the label or register that it names, or the empty string
 * @param bracketed whether it is written in brackets, which say that its keys are meant whatever comes of them
 * @param comment what stands at the end of its line, if it is the first there
 * @param remarks the lines of comment above it
 */
record Statement(int line, String text, String name, boolean bracketed, String comment, List<String> remarks) {
    /** Whether its name is a label's, rather than a register's. */
    boolean namesLabel() {
        return !name.isEmpty() && !NamedOperands.takesRegister(text);
    }

    boolean namesRegister() {
        return !name.isEmpty() && NamedOperands.takesRegister(text);
    }

    boolean definesLabel() {
        return !name.isEmpty() && text.equals("LBL");
    }

    /** The number that it writes as one word, or null. */
    @Nullable
    Numeral numeral() {
        return Numeral.parse(withoutBrackets(text));
    }

    static String withoutBrackets(String text) {
        return text.replace("[", "").replace("]", "");
    }

    /** As a message quotes it. */
    String quoted() {
        return InputException.quote(name.isEmpty() ? text : text + " " + name);
    }

    /** One statement with this text, in the place of this one and the next. */
    Statement merged(String whole, Statement next) {
        return new Statement(
                line,
                whole,
                name,
                bracketed,
                (comment + " " + next.comment).strip(),
                Stream.concat(remarks.stream(), next.remarks.stream()).toList());
    }
}
