package org.ispar.world.player;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellCategory;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.value.Named;

/** A spell in force on the player. */
public interface Enchantment {
    /** The spell. */
    SpellId spell();

    /** Which casting of its spell this is, where several are in force. */
    int layer();

    /** The family of spells of which only the strongest counts. */
    SpellCategory category();

    /** Its strength within its category. */
    int power();

    /** The creature or the item that cast it. */
    ObjectGuid caster();

    /** What it changes and how; also whether it is beneficial, the vitae or a cooldown. */
    EnchantmentType type();

    /**
     * The one stat that it changes: an {@code Attribute}, a {@code Vital} such as {@code
     * MAX_HEALTH}, a {@code Skill}, an {@code IntProperty} or a {@code FloatProperty}. Empty if it
     * changes several, as the vitae does, or something else, such as armour; {@link #type} then
     * tells what.
     */
    Optional<Named> affects();

    /** What it adds, or multiplies by. */
    float amount();

    /**
     * The time that it had left at its snapshot; empty if it has no end, as with an item's spell.
     * At zero it stays in force until the server removes it, some seconds later.
     */
    Optional<Duration> timeLeft();

    /**
     * If it is a cooldown and no spell, the {@code SHARED_COOLDOWN} of the items that it keeps from
     * being used.
     */
    OptionalInt cooldown();
}
