package dev.tendigit.hp65.internal;

import dev.tendigit.core.internal.listing.Dialect;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The HP-67, whose programs are often published under the HP-65's name. */
final class Relatives implements Dialect {
    private static final Pattern HP67 = Pattern.compile(
            "(?i)(?:STO|RCL|ST) ?[-+*/x×÷]? ?(?:0|00|[A-E]|\\(?i\\)?)|h .+|(?:[fg] )?(?:P ?(?:<>|⇄) ?S|ST ?I|RC ?I|GSB ?[A-E]|[SC]F ?[03]|F\\? ?\\d)|3[34] 00");

    @Override
    public boolean hasLinesOfSeveralSteps() {
        return true;
    }

    @Override
    public @Nullable String foreign(String row) {
        return HP67.matcher(row).matches() ? "is HP-67 code, which the HP-65 does not run" : null;
    }
}
