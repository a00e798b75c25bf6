package org.ispar.world.objects.table;

import org.ispar.core.value.Named;

/**
 * Keys for what the server tells about an object that has no property number. They share the
 * properties' store, so that the many objects without them pay nothing.
 */
public final class Detail extends Named {
    public static final Detail WORKMANSHIP = new Detail(1);
    public static final Detail HEALTH_FRACTION = new Detail(2);
    public static final Detail MANA_FRACTION = new Detail(3);
    public static final Detail HOUSE_RESTRICTIONS = new Detail(4);

    private Detail(int value) {
        super(value);
    }
}
