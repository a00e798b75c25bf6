package org.ispar.world.objects;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BodyPart;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;

/**
 * What the server told when an object was examined. Its numbers include the enchantments of that
 * moment.
 */
public interface Appraisal extends PropertySet {
    /** Whether the player's skill was enough. A failed appraisal may still tell a little. */
    boolean succeeded();

    /** The spells that the item casts. */
    List<SpellId> spells();

    /** The spells that have been cast on the item and are still in force. */
    List<SpellId> enchantments();

    /**
     * The values that a spell has made better: properties such as {@code ARMOR_LEVEL}, attributes,
     * and the maxima of vitals. For a weapon's speed and variance, better is lower.
     */
    Set<Named> buffed();

    /** The values that a spell has made worse. */
    Set<Named> debuffed();

    /** How it fights, if it is a weapon or ammunition. */
    Optional<Weapon> weapon();

    /** What a piece of armour's level is multiplied by against one type of damage. */
    OptionalDouble protection(DamageType against);

    /** A creature's armour level on each part of its body; empty if not told. */
    Map<BodyPart, Integer> armorLevels();

    /** One of a creature's attributes. */
    OptionalInt attribute(Attribute attribute);

    /** One of a creature's vitals, or its maximum. */
    OptionalInt vital(Vital vital);

    /** The numbers of a weapon. */
    interface Weapon {
        /** The types of damage that it does. */
        DamageType damageType();

        /** The skill that it is used with. */
        Skill skill();

        /** The most that a plain hit does. */
        int damage();

        /** The share of {@link #damage} by which a hit may fall short, from 0 to 1. */
        double variance();

        /** What a launcher multiplies its ammunition's damage by. */
        double damageMultiplier();

        /** What it multiplies the attack skill by. */
        double attackMultiplier();

        /** Its speed: the lower, the faster. */
        int speed();

        /** The metres a second at which a launcher's ammunition leaves it. */
        double missileSpeed();
    }
}
