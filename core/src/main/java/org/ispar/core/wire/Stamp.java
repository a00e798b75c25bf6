package org.ispar.core.wire;

/**
 * A 16-bit counter that wraps, by which the server orders one kind of update of an object, such as
 * its position.
 *
 * @param value 0 to 65535
 */
public record Stamp(int value) {
    /** Where every stamp starts. */
    public static final Stamp ZERO = new Stamp(0);

    private static final int MASK = 0xFFFF;
    private static final int HALF_TURN = 0x8000;

    /** Checks that the value fits 16 bits. */
    public Stamp {
        if ((value & ~MASK) != 0) {
            throw new IllegalArgumentException("a stamp is 0 to 65535, not " + value);
        }
    }

    /**
     * Half a turn apart, the smaller stamp wins, as in retail; a signed subtraction would pick
     * neither.
     */
    public boolean isNewerThan(Stamp other) {
        return Math.abs(value - other.value) < HALF_TURN
                ? value > other.value
                : value < other.value;
    }

    /** The stamp after this one. */
    public Stamp next() {
        return new Stamp((value + 1) & MASK);
    }

    @Override
    public String toString() {
        return Integer.toString(value);
    }
}
