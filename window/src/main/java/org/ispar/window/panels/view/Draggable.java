package org.ispar.window.panels.view;

import java.util.OptionalInt;
import org.ispar.core.identity.SpellId;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;

/** What the mouse can drag. */
public sealed interface Draggable {
    SlotContent tile();

    /** Some or all of a stack. */
    record Item(ClientObject item, int count) implements Draggable {
        public Item(ClientObject item) {
            this(item, item.stackSize());
        }

        public boolean isWhole() {
            return count >= item.stackSize();
        }

        @Override
        public SlotContent tile() {
            return SlotContent.of(item);
        }
    }

    /** A slot of the toolbar: moving it leaves the item where it is. */
    record Shortcut(int slot, ClientObject item) implements Draggable {
        @Override
        public SlotContent tile() {
            return SlotContent.of(item);
        }
    }

    /** A line of a vendor's list. */
    record Ware(Shop.Ware ware) implements Draggable {
        @Override
        public SlotContent tile() {
            return SlotContent.of(ware.item());
        }
    }

    /** A spell from the book or, with a bar, from that spell bar. */
    record Magic(SpellId spell, SlotContent tile, OptionalInt bar) implements Draggable {}
}
