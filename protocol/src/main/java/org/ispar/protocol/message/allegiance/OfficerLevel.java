package org.ispar.protocol.message.allegiance;

import org.ispar.core.value.Named;

/** An office in an allegiance. */
public final class OfficerLevel extends Named {
    public static final OfficerLevel NONE = new OfficerLevel(0);
    public static final OfficerLevel SPEAKER = new OfficerLevel(1);
    public static final OfficerLevel SENESCHAL = new OfficerLevel(2);
    public static final OfficerLevel CASTELLAN = new OfficerLevel(3);

    private OfficerLevel(int value) {
        super(value);
    }

    /** The level with this number, named or not. */
    public static OfficerLevel of(int value) {
        return canonical(new OfficerLevel(value));
    }
}
