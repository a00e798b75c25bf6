package org.ispar.world.player.magic;

import java.util.AbstractSet;
import java.util.BitSet;
import java.util.Iterator;
import java.util.stream.Stream;
import org.ispar.core.identity.SpellId;
import org.jspecify.annotations.Nullable;

/** An immutable set of spells, at one bit each: a mage knows thousands. */
public final class KnownSpells extends AbstractSet<SpellId> {
    static final KnownSpells EMPTY = new KnownSpells(new BitSet());

    private final BitSet known;

    private KnownSpells(BitSet known) {
        this.known = known;
    }

    static KnownSpells of(Stream<SpellId> spells) {
        var known = new BitSet();
        spells.filter(KnownSpells::isPossible).forEach(spell -> known.set(spell.value()));
        return new KnownSpells(known);
    }

    KnownSpells with(SpellId spell, boolean isKnown) {
        if (!isPossible(spell)) {
            return this;
        }
        var changed = (BitSet) known.clone();
        changed.set(spell.value(), isKnown);
        return new KnownSpells(changed);
    }

    @Override
    public boolean contains(@Nullable Object other) {
        return other instanceof SpellId spell && isPossible(spell) && known.get(spell.value());
    }

    @Override
    public Iterator<SpellId> iterator() {
        return known.stream().mapToObj(SpellId::new).iterator();
    }

    @Override
    public int size() {
        return known.cardinality();
    }

    /** Most messages have 16 bits for a spell, so no larger number can name one. */
    private static boolean isPossible(SpellId spell) {
        return spell.value() >>> Short.SIZE == 0;
    }
}
