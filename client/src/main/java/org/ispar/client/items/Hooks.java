package org.ispar.client.items;

import org.ispar.client.action.Checks;
import org.ispar.core.terms.HookType;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.world.objects.ClientObject;

/** What may hang on a house's hook. The retail client checks that; ACE hangs anything anywhere. */
final class Hooks {
    private Hooks() {}

    /** Any container that is no hook passes. */
    static void requireFits(ClientObject item, ClientObject container) {
        var takes = container.get(IntProperty.HOOK_ITEM_TYPE);
        if (takes.isPresent()) {
            Checks.require(
                    place(item).hasAny(place(container))
                            && item.type().hasAny(ItemType.of(takes.getAsInt())),
                    "The " + item.name() + " can't hang on that hook.");
        }
    }

    private static HookType place(ClientObject thing) {
        return HookType.of(thing.get(IntProperty.HOOK_TYPE).orElse(0));
    }
}
