package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** The size of a dwelling. */
public final class HouseType extends Named {
    public static final HouseType NONE = new HouseType(0);
    public static final HouseType COTTAGE = new HouseType(1);
    public static final HouseType VILLA = new HouseType(2);
    public static final HouseType MANSION = new HouseType(3);
    public static final HouseType APARTMENT = new HouseType(4);

    private HouseType(int value) {
        super(value);
    }

    /** The type with this number, named or not. */
    public static HouseType of(int value) {
        return canonical(new HouseType(value));
    }
}
