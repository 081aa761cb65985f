package dev.tendigit.games.mastermind;

/**
 * A secret or a guess, laid out so that scoring is a few bit operations.
 *
 * @param digits one hexadecimal digit for each decimal one
 * @param low for each of the digits 1 to 5, nine bits of which one is set for each time that it occurs
 * @param high likewise for 6 to 9
 */
record Code(long digits, long low, long high) {
    static final Code EMPTY = new Code(0, 0, 0);

    /** One more than the largest {@link #score}. */
    static final int SCORES = 100;

    private static final long LOW_BITS = 0x111111111L;

    static Code of(String text) {
        Code code = EMPTY;
        for (int i = 0; i < text.length(); i++) {
            code = code.then(text.charAt(i) - '0');
        }
        return code;
    }

    /** This code with one more digit at its end. */
    Code then(int digit) {
        long first = 1L << (9 * ((digit - 1) % 5));
        // Adding the lowest bit to a run of ones gives the next bit up.
        return digit <= 5
                ? new Code(digits << 4 | digit, low | (low + first), high)
                : new Code(digits << 4 | digit, low, high | (high + first));
    }

    int length() {
        return Long.bitCount(low) + Long.bitCount(high);
    }

    /** How many digits the two have in common, in any place. */
    int common(Code other) {
        return Long.bitCount(low & other.low) + Long.bitCount(high & other.high);
    }

    /** In how many places two rows of hexadecimal digits differ. */
    static int differences(long a, long b) {
        long bits = a ^ b;
        bits |= bits >> 2;
        return Long.bitCount((bits | bits >> 1) & LOW_BITS);
    }

    /** The answer to a guess as one small number, which is 0 only for a win. */
    int score(Code guess) {
        int wrong = differences(digits, guess.digits);
        return wrong == 0 ? 0 : 10 * wrong + common(guess);
    }

    static int score(Answer answer, int length) {
        return answer.exact() == length ? 0 : 10 * (length - answer.exact()) + answer.exact() + answer.misplaced();
    }

    Answer answer(Code guess) {
        int exact = length() - differences(digits, guess.digits);
        return new Answer(exact, common(guess) - exact);
    }

    @Override
    public String toString() {
        return Long.toHexString(digits);
    }
}
