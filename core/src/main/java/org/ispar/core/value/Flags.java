package org.ispar.core.value;

import java.util.ArrayList;
import java.util.List;

/**
 * One of the game's sets of bits. Bits that have no name are kept.
 *
 * @param <T> the subclass itself, so that sets of different kinds can't be mixed
 */
public abstract class Flags<T extends Flags<T>> extends Named {
    /** Makes a constant, or any other set of bits. */
    protected Flags(int bits) {
        super(bits);
    }

    /** The set of this kind with just these bits. */
    protected abstract T withBits(int bits);

    /** Whether every bit of {@code other} is set here. */
    public final boolean has(T other) {
        return (value() & other.value()) == other.value();
    }

    /** Whether any bit of {@code other} is set here. */
    public final boolean hasAny(T other) {
        return (value() & other.value()) != 0;
    }

    /** Whether no bit is set. */
    public final boolean isEmpty() {
        return value() == 0;
    }

    /** These bits and those of {@code other}. */
    public final T with(T other) {
        return withBits(value() | other.value());
    }

    /** These bits, less those of {@code other}. */
    public final T without(T other) {
        return withBits(value() & ~other.value());
    }

    /** The name of each set bit, lowest first; a bit with no name is given in hex. */
    public final List<String> names() {
        var constants = Constants.of(getClass());
        var names = new ArrayList<String>();
        for (int left = value(); left != 0; left &= left - 1) {
            int bit = Integer.lowestOneBit(left);
            var constant = constants.find(bit);
            names.add(constant == null ? "0x%X".formatted(bit) : constant.name());
        }
        return List.copyOf(names);
    }

    /** The names of the set bits, joined by {@code |}. */
    @Override
    public final String toString() {
        return isEmpty() ? "NONE" : String.join("|", names());
    }
}
