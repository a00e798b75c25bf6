package org.ispar.window.panels.view;

import java.util.function.Supplier;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.dat.icon.ItemIcon;
import org.ispar.dat.image.Pixels;
import org.ispar.world.objects.ClientObject;

/** All that a composed icon depends on. */
public sealed interface Icon {
    /** An item's, from its layers. */
    record OfItem(ItemIcon layers) implements Icon {}

    /** A spell's. */
    record OfSpell(SpellId spell) implements Icon {}

    /** One that needs no DAT files. Paintings that are equal must give the same pixels. */
    record Painted(Supplier<Pixels> painting) implements Icon {}

    static Icon of(ClientObject item) {
        return new OfItem(
                new ItemIcon(
                        item.type(),
                        item.icon(),
                        item.get(DataIdProperty.ICON_UNDERLAY).orElse(DataId.NONE),
                        item.get(DataIdProperty.ICON_OVERLAY).orElse(DataId.NONE),
                        item.effects()));
    }
}
