package org.ispar.client;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellCategory;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.terms.Skill;
import org.ispar.world.player.Player;

/** What the DAT files say of a spell. It is immutable. */
public interface Spell {
    /** Its number, by which the server knows it. */
    SpellId id();

    /** Its name, such as "Strength Self I". */
    String name();

    /** What it does, in the game's words. */
    String description();

    /** Its school, which decides the skill that casts it. */
    MagicSchool school();

    /** Its icon. */
    DataId icon();

    /** The mana that it costs before any saving by skill. */
    int mana();

    /** Whether the caster must name a target; false for a spell on oneself or on all around. */
    boolean needsTarget();

    /** Whether it helps its target. */
    boolean isBeneficial();

    /** The skill that casts it; empty if it has no school. */
    Optional<Skill> skill();

    /** How it works. */
    SpellKind kind();

    /** Whether it can only be cast on the caster. */
    boolean isOnSelf();

    /** Whether it goes to each member of the caster's fellowship. */
    boolean isForFellowship();

    /**
     * What it can be aimed at; none for a ring or a wall. One for armour or weapons, aimed at a
     * creature, goes to its gear.
     */
    ItemType targetType();

    /** The stronger and weaker spells that do the same. */
    SpellFamily family();

    /**
     * The spells that it doesn't add to: of the enchantments in one category, only the most
     * powerful counts. A category may hold several families.
     */
    SpellCategory category();

    /** Its strength within its category, which is also how hard it is to cast. */
    int power();

    /** Its level, from 1 to 8, as its scarab gives it; 0 if it has none. */
    int level();

    /**
     * How long its enchantment lasts, before any augmentation; empty if it leaves none that ends.
     */
    Optional<Duration> duration();

    /**
     * The type of damage that it does, protects from or lays open to; {@code NONE} for any other
     * spell.
     */
    DamageType element();

    /**
     * Its formula, in order. Each account has tapers of its own, and foci shorten it: {@link
     * org.ispar.client.abilities.Components#neededFor} says what one character needs.
     */
    List<SpellComponent> components();

    /** How many metres from a caster its target may be, on the map. */
    double rangeFor(Player caster);

    /** The chance, from 0 to 1, that it doesn't fizzle at a caster's present skill. */
    double chanceFor(Player caster);
}
