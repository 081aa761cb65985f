package dev.tendigit.workshop.plot;

/** The numbers from one to another. */
record Span(double low, double high) {
    static final Span NONE = new Span(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    boolean isEmpty() {
        return low > high;
    }

    double length() {
        return high - low;
    }

    Span and(Span other) {
        return new Span(Math.min(low, other.low), Math.max(high, other.high));
    }
}
