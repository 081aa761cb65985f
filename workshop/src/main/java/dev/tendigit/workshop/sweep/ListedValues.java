package dev.tendigit.workshop.sweep;

import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;

/** Values that are given one by one. */
record ListedValues(List<String> samples) implements Values {
    @Override
    public Iterator<String> iterator() {
        return samples.iterator();
    }

    @Override
    public OptionalLong count() {
        return OptionalLong.of(samples.size());
    }
}
