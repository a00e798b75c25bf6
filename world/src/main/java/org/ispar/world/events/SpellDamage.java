package org.ispar.world.events;

import java.util.Optional;
import org.ispar.core.terms.Vital;
import org.ispar.world.Event;

/**
 * Harm that a spell has done without killing. Servers tell of it only in a line of chat, from which
 * this is read, so it fires beside a {@link ChatHeard}, and not if that line is squelched.
 */
public interface SpellDamage extends Event {
    /** The points lost. */
    int amount();

    /** What they were lost from: {@code HEALTH}, {@code STAMINA} or {@code MANA}. */
    Vital vital();

    /** The spell's name; empty for a tick of damage over time. */
    Optional<String> spellName();

    /** Whether it was a critical hit. */
    boolean isCritical();
}
