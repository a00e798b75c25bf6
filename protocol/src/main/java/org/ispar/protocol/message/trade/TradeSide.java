package org.ispar.protocol.message.trade;

import org.ispar.core.value.Named;

/** Whose offer a thing is in. */
public final class TradeSide extends Named {
    public static final TradeSide SELF = new TradeSide(1);
    public static final TradeSide PARTNER = new TradeSide(2);

    private TradeSide(int value) {
        super(value);
    }

    /** The side with this number, named or not. */
    public static TradeSide of(int value) {
        return canonical(new TradeSide(value));
    }
}
