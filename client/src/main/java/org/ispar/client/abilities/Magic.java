package org.ispar.client.abilities;

import java.util.List;
import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.client.Spell;
import org.ispar.client.SpellFamily;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Spells. Their names come from the DAT files; with none, they go by {@link SpellId} alone.
 *
 * <p>Casting takes a wand from the packs and the magic mode, if need be, and ends when the
 * character is ready for the next spell. A fizzle is a refusal, with the error {@code
 * YOUR_SPELL_FIZZLED}, and so is a resisted spell, in the server's words. For that a bolt is
 * followed until it lands; one that hits nothing has still been cast.
 */
public interface Magic {
    /** The spells that the character knows, by name; none without DAT files. */
    List<Spell> spells();

    /** What the DAT files say of a spell, known to the character or not. */
    Optional<Spell> spell(SpellId id);

    /**
     * The spell of this whole name, in any case. Of several, it is one that the character knows.
     */
    Optional<Spell> spell(String name);

    /**
     * The family of this whole name, or of the {@linkplain #spell(String) spell of this name}, in
     * any case.
     */
    Optional<SpellFamily> spellFamily(String name);

    /** The best spell of a family that works nine times in ten. */
    Optional<Spell> bestSpell(SpellFamily family);

    /**
     * The most powerful spell of a family that the character knows, carries the components for, and
     * casts with at least some {@linkplain Spell#chanceFor chance}. Mana is not considered.
     */
    Optional<Spell> bestSpell(SpellFamily family, double leastChance);

    /**
     * The {@linkplain #bestSpell(SpellFamily) best spell} of the {@linkplain #spellFamily family of
     * a name}: "Strength Self" may give "Might of the Lugians".
     */
    Optional<Spell> bestSpell(String family);

    /**
     * Walks until a spell would reach a target: within its range and, for a projectile, in
     * {@linkplain Combat#hasLineOfSight sight}. It ends at once if that is so already.
     */
    Action<WorldSnapshot> goIntoRange(Spell spell, ClientObject target);

    /** Takes a spell out of the spellbook for good: it has to be learnt again from a scroll. */
    Action<WorldSnapshot> forgetSpell(SpellId spell);

    /**
     * Sets which schools and levels the spellbook shows. It ends at once: the server keeps it, but
     * never answers.
     */
    Action<WorldSnapshot> setSpellbookFilter(SpellbookFilter filter);

    /** Casts a spell that needs no target. */
    Action<WorldSnapshot> cast(SpellId spell);

    /** Casts a spell on a creature or an item, from where the character stands. */
    Action<WorldSnapshot> cast(SpellId spell, ClientObject target);

    /** Casts the {@linkplain #spell(String) spell of a name}, which needs no target. */
    Action<WorldSnapshot> cast(String spell);

    /** Casts the {@linkplain #spell(String) spell of a name} on a creature or an item. */
    Action<WorldSnapshot> cast(String spell, ClientObject target);
}
