package org.ispar.practice.content;

import java.util.List;
import java.util.OptionalInt;
import org.ispar.core.identity.SpellId;
import org.ispar.core.space.Position;

/** Where a new character begins, and with what. */
public record StartingKit(Position position, List<Possession> inventory, List<SpellId> spells) {
    /** One stack of the starting inventory, and the toolbar slot that it is on, if any. */
    public record Possession(Stock stock, boolean equipped, OptionalInt shortcut) {}

    public StartingKit {
        inventory = List.copyOf(inventory);
        spells = List.copyOf(spells);
    }
}
