package org.ispar.world.events;

import org.ispar.core.terms.Vital;
import org.ispar.world.Event;
import org.ispar.world.player.VitalLevel;

/** Fires when the player's health, stamina or mana changes, or its maximum does. */
public interface VitalChanged extends Event {
    /** Which one: {@link Vital#HEALTH}, {@link Vital#STAMINA} or {@link Vital#MANA}. */
    Vital vital();

    /** Its values before the change. */
    VitalLevel before();

    /** Its values after the change. */
    VitalLevel after();
}
