package org.ispar.protocol.message.fellowship;

import org.ispar.core.value.Named;

/** How much of a member has changed. */
public final class FellowChange extends Named {
    public static final FellowChange NONE = new FellowChange(0);
    public static final FellowChange FULL = new FellowChange(1);
    public static final FellowChange STATS = new FellowChange(2);
    public static final FellowChange VITALS = new FellowChange(3);

    private FellowChange(int value) {
        super(value);
    }

    /** The change with this number, named or not. */
    public static FellowChange of(int value) {
        return canonical(new FellowChange(value));
    }
}
