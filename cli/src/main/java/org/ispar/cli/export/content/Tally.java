package org.ispar.cli.export.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values that were seen for one thing, in bounded memory. */
public final class Tally {
    /** With more values than this, a property is taken as rolled, and only its range is kept. */
    static final int MAX_VALUES = 32;

    /** One value, and how many instances had it. */
    public static final class Variant {
        private final Object value;
        private long instances;
        private Sighting first;
        private Sighting last;

        private Variant(Object value, Sighting seen) {
            this.value = value;
            this.first = seen;
            this.last = seen;
        }

        public Object value() {
            return value;
        }

        public long instances() {
            return instances;
        }

        public Sighting first() {
            return first;
        }
    }

    /**
     * The most common value leads. Of equally common ones, the later is taken as the newer content.
     */
    private static final Comparator<Variant> BEST_FIRST =
            Comparator.comparingLong(Variant::instances)
                    .thenComparing(variant -> variant.last)
                    .thenComparing(variant -> variant.value.toString())
                    .reversed();

    private final List<Variant> variants = new ArrayList<>(1);
    private boolean hasTooMany;
    private long instances;
    private Object firstValue;
    private Sighting first;
    private @Nullable Number least;
    private @Nullable Number most;

    Tally(Object value, Sighting seen) {
        firstValue = value;
        first = seen;
        add(value, seen);
    }

    void add(Object value, Sighting seen) {
        instances++;
        noteExample(value, seen);
        widen(value);
        count(value, 1, seen, seen);
    }

    /** Gives itself. */
    Tally addAll(Tally other) {
        instances += other.instances;
        noteExample(other.firstValue, other.first);
        widen(other.least);
        widen(other.most);
        if (other.hasTooMany) {
            giveUpCounting();
        }
        other.variants.forEach(each -> count(each.value, each.instances, each.first, each.last));
        return this;
    }

    public long instances() {
        return instances;
    }

    /** The best first; none if there were too many. */
    public List<Variant> variants() {
        return variants.stream().sorted(BEST_FIRST).toList();
    }

    /** The best value or, if there were too many, the first that was seen. */
    public Object value() {
        return hasTooMany ? firstValue : Collections.min(variants, BEST_FIRST).value;
    }

    /** Where {@link #value} was first seen. */
    public Sighting seen() {
        return hasTooMany ? first : Collections.min(variants, BEST_FIRST).first;
    }

    /** Null unless the values are numbers. */
    public @Nullable Number least() {
        return least;
    }

    public @Nullable Number most() {
        return most;
    }

    public boolean isDisputed() {
        return hasTooMany || variants.size() > 1;
    }

    boolean hasTooMany() {
        return hasTooMany;
    }

    private void noteExample(Object value, Sighting seen) {
        if (seen.isBefore(first)) {
            firstValue = value;
            first = seen;
        }
    }

    private void widen(@Nullable Object value) {
        if (value instanceof Number number) {
            least = least == null || number.doubleValue() < least.doubleValue() ? number : least;
            most = most == null || number.doubleValue() > most.doubleValue() ? number : most;
        }
    }

    private void count(Object value, long times, Sighting from, Sighting to) {
        var variant = variantFor(value, from);
        if (variant != null) {
            variant.instances += times;
            variant.first = from.isBefore(variant.first) ? from : variant.first;
            variant.last = variant.last.isBefore(to) ? to : variant.last;
        }
    }

    private @Nullable Variant variantFor(Object value, Sighting seen) {
        for (var variant : variants) {
            if (variant.value.equals(value)) {
                return variant;
            }
        }
        if (hasTooMany || variants.size() == MAX_VALUES) {
            giveUpCounting();
            return null;
        }
        variants.add(new Variant(value, seen));
        return variants.getLast();
    }

    /** Keeping some of the values would make the result depend on the order of the files. */
    private void giveUpCounting() {
        hasTooMany = true;
        variants.clear();
    }
}
