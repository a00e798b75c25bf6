package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** A character's heritage, such as Aluvian. ACE calls it {@code HeritageGroup}. */
public final class Heritage extends Named {
    public static final Heritage NONE = new Heritage(0);
    public static final Heritage ALUVIAN = new Heritage(1);
    public static final Heritage GHARUNDIM = new Heritage(2);
    public static final Heritage SHO = new Heritage(3);
    public static final Heritage VIAMONTIAN = new Heritage(4);
    public static final Heritage SHADOWBOUND = new Heritage(5);
    public static final Heritage GEARKNIGHT = new Heritage(6);
    public static final Heritage TUMEROK = new Heritage(7);
    public static final Heritage LUGIAN = new Heritage(8);
    public static final Heritage EMPYREAN = new Heritage(9);
    public static final Heritage PENUMBRAEN = new Heritage(10);
    public static final Heritage UNDEAD = new Heritage(11);
    public static final Heritage OLTHOI = new Heritage(12);
    public static final Heritage OLTHOI_ACID = new Heritage(13);

    private Heritage(int value) {
        super(value);
    }

    /** The heritage with this number, named or not. */
    public static Heritage of(int value) {
        return canonical(new Heritage(value));
    }
}
