package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** Where on its holder an object is attached. */
public final class ParentLocation extends Named {
    public static final ParentLocation NONE = new ParentLocation(0);
    public static final ParentLocation RIGHT_HAND = new ParentLocation(1);
    public static final ParentLocation LEFT_HAND = new ParentLocation(2);
    public static final ParentLocation SHIELD = new ParentLocation(3);
    public static final ParentLocation BELT = new ParentLocation(4);
    public static final ParentLocation QUIVER = new ParentLocation(5);
    public static final ParentLocation HERALDRY = new ParentLocation(6);
    public static final ParentLocation MOUTH = new ParentLocation(7);
    public static final ParentLocation LEFT_WEAPON = new ParentLocation(8);
    public static final ParentLocation LEFT_UNARMED = new ParentLocation(9);

    private ParentLocation(int value) {
        super(value);
    }

    /** The location with this number, named or not. */
    public static ParentLocation of(int value) {
        return canonical(new ParentLocation(value));
    }
}
