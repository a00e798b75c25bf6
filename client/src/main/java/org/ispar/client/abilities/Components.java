package org.ispar.client.abilities;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ispar.client.Action;
import org.ispar.client.Refill;
import org.ispar.client.Spell;
import org.ispar.client.SpellComponent;
import org.ispar.world.WorldSnapshot;

/**
 * What spells burn, and keeping enough of it. The DAT files say what the components are, so without
 * them there are none. Lists and maps are sorted by kind, and then in the game's order.
 */
public interface Components {
    /** The most of one component that can be wanted, as in the retail client. */
    int MAX_WANTED = 5_000;

    /** Every component of the game. */
    List<SpellComponent> all();

    /** The component of this whole name, in any case. */
    Optional<SpellComponent> named(String name);

    /**
     * What this character must carry to cast a spell. With the school's foci or infusion that is
     * scarabs and prismatic tapers; without, the spell's formula with this account's own tapers. It
     * is empty if the server asks for no components.
     */
    Map<SpellComponent, Integer> neededFor(Spell spell);

    /** The part of {@link #neededFor} that is not carried. */
    Map<SpellComponent, Integer> missingFor(Spell spell);

    /** How many of each the character carries, in all its packs. */
    Map<SpellComponent, Integer> carried();

    /** How many of each it wants to carry. The server keeps these between sessions. */
    Map<SpellComponent, Integer> wanted();

    /** How many more of each it wants than it carries. */
    Map<SpellComponent, Integer> lacking();

    /**
     * Sets how many of a component are wanted, from 0 to {@link #MAX_WANTED}. It ends at once: the
     * server never answers.
     */
    Action<WorldSnapshot> want(SpellComponent component, int count);

    /** Wants none of any. */
    Action<WorldSnapshot> clearWanted();

    /** Refills every kind, at any price. */
    Action<Refill> refill();

    /**
     * Buys what is {@linkplain #lacking lacking} of some kinds at the open shop, in one deal. It
     * buys as many as the vendor has and the limit allows, which may be none. The server refuses
     * the whole deal if the character can't pay for it or carry it.
     *
     * @param maxPrice the most pyreals to spend in all
     */
    Action<Refill> refill(Set<SpellComponent.Kind> kinds, long maxPrice);
}
