package dev.tendigit.workshop.sweep;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.OptionalLong;

/** Lists and ranges, one after another. */
record JoinedValues(List<Values> parts) implements Values {
    @Override
    public Iterator<String> iterator() {
        // A stream's flatMap would hold a whole range in memory.
        return new Iterator<>() {
            private final Iterator<Values> rest = parts.iterator();
            private Iterator<String> part = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                while (!part.hasNext() && rest.hasNext()) {
                    part = rest.next().iterator();
                }
                return part.hasNext();
            }

            @Override
            public String next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return part.next();
            }
        };
    }

    @Override
    public OptionalLong count() {
        return OptionalLong.of(
                parts.stream().mapToLong(part -> part.count().orElseThrow()).sum());
    }

    @Override
    public List<String> samples() {
        return parts.stream().flatMap(part -> part.samples().stream()).toList();
    }
}
