package dev.tendigit.games.mastermind;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.games.internal.SeededRandom;
import java.util.List;
import java.util.stream.IntStream;

/** All the codes of one size of game. */
record CodeSpace(int digits, int range) {
    CodeSpace {
        if (digits < 1 || digits > 9 || range < 1 || range > 9) {
            throw new InputException(
                    "Mastermind has 1 to 9 digits and a range of 1 to 9, not " + digits + " and " + range);
        }
    }

    int size() {
        int size = 1;
        for (int i = 0; i < digits; i++) {
            size *= range;
        }
        return size;
    }

    /** The code with this place among them all, lowest first. */
    Code code(int index) {
        Code code = Code.EMPTY;
        for (int weight = size() / range, place = 0; place < digits; place++, weight = Math.max(1, weight / range)) {
            code = code.then(index / weight % range + 1);
        }
        return code;
    }

    List<Code> all() {
        return IntStream.range(0, size()).mapToObj(this::code).toList();
    }

    Code parse(String text, String what) {
        if (text.length() != digits || !text.chars().allMatch(digit -> digit >= '1' && digit <= '0' + range)) {
            throw new InputException("a " + what + " is " + digits + (digits == 1 ? " digit" : " digits")
                    + " from 1 to " + range + ", unlike " + InputException.quote(text));
        }
        return Code.of(text);
    }

    /** The secret that the 1978 program deals, last digit first. */
    Code deal(Decimal seed) {
        SeededRandom dice = new SeededRandom(seed);
        StringBuilder secret = new StringBuilder();
        for (int i = 0; i < digits; i++) {
            secret.append(Packed.fixed(dice.times(Packed.round(range, 0)), 0) + 1);
        }
        return Code.of(secret.reverse().toString());
    }
}
