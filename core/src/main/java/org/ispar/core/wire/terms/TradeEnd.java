package org.ispar.core.wire.terms;

import org.ispar.core.value.Named;

/** Why a trade closed. */
public final class TradeEnd extends Named {
    public static final TradeEnd NORMAL = new TradeEnd(1);
    public static final TradeEnd ENTERED_COMBAT = new TradeEnd(2);
    public static final TradeEnd CANCELED = new TradeEnd(81);

    private TradeEnd(int value) {
        super(value);
    }

    /** The reason with this number, named or not. */
    public static TradeEnd of(int value) {
        return canonical(new TradeEnd(value));
    }
}
