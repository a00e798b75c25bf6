package org.ispar.world.objects.table;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;

/**
 * Who holds an object. One holder for both cases means that nothing can be in two places.
 *
 * @param holder the container or the wielder; none for a thing that lies or stands by itself
 * @param location where it is worn or wielded; a server may tell that before it tells by whom
 */
public record Holder(ObjectGuid holder, boolean wielded, EquipMask location) {
    public static final Holder NOWHERE = new Holder(ObjectGuid.NONE, false, EquipMask.NONE);

    public static Holder in(ObjectGuid container) {
        return container.isNone() ? NOWHERE : new Holder(container, false, EquipMask.NONE);
    }

    public static Holder on(ObjectGuid wielder, EquipMask location) {
        return wielder.isNone() ? NOWHERE : new Holder(wielder, true, location);
    }

    public ObjectGuid container() {
        return wielded ? ObjectGuid.NONE : holder;
    }

    public ObjectGuid wielder() {
        return wielded ? holder : ObjectGuid.NONE;
    }

    Holder at(EquipMask newLocation) {
        return new Holder(holder, wielded, newLocation);
    }
}
