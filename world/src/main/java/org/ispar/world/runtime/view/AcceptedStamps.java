package org.ispar.world.runtime.view;

import org.ispar.core.wire.Stamp;
import org.ispar.protocol.message.movement.Stamps;

/** An entity's nine stamps, packed, since nearly every message makes a new set. */
public final class AcceptedStamps {
    private static final int PER_WORD = 4;
    private static final long MASK = 0xFFFF;

    private final long first;
    private final long second;
    private final int instance;

    private AcceptedStamps(long first, long second, int instance) {
        this.first = first;
        this.second = second;
        this.instance = instance;
    }

    /** All nine, as a create gives them. */
    public static AcceptedStamps from(Stamps wire) {
        return new AcceptedStamps(
                pack(wire.position(), wire.movement(), wire.state(), wire.vector()),
                pack(wire.teleport(), wire.serverControl(), wire.forcePosition(), wire.model()),
                wire.instance().value());
    }

    public Stamp of(Authority authority) {
        if (authority == Authority.INSTANCE) {
            return new Stamp(instance);
        }
        long word = index(authority) < PER_WORD ? first : second;
        return new Stamp((int) (word >>> shift(authority) & MASK));
    }

    public AcceptedStamps with(Authority authority, Stamp stamp) {
        if (authority == Authority.INSTANCE) {
            return new AcceptedStamps(first, second, stamp.value());
        }
        long kept = ~(MASK << shift(authority));
        long bits = (long) stamp.value() << shift(authority);
        return index(authority) < PER_WORD
                ? new AcceptedStamps((first & kept) | bits, second, instance)
                : new AcceptedStamps(first, (second & kept) | bits, instance);
    }

    private static long pack(Stamp a, Stamp b, Stamp c, Stamp d) {
        return a.value() | (long) b.value() << 16 | (long) c.value() << 32 | (long) d.value() << 48;
    }

    private static int index(Authority authority) {
        return switch (authority) {
            case POSITION -> 0;
            case MOVEMENT -> 1;
            case STATE -> 2;
            case VECTOR -> 3;
            case TELEPORT -> 4;
            case SERVER_CONTROL -> 5;
            case FORCE_POSITION -> 6;
            case APPEARANCE -> 7;
            case INSTANCE -> 8;
        };
    }

    private static int shift(Authority authority) {
        return index(authority) % PER_WORD * Short.SIZE;
    }
}
