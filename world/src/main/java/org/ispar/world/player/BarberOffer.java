package org.ispar.world.player;

import org.ispar.core.identity.DataId;

/**
 * A barber's offer to change the character's looks once, with the records of the DAT files that
 * make up those looks now. It stands until it is taken, or the character logs off.
 */
public interface BarberOffer {
    /** The body. */
    DataId setup();

    /** The mesh of the head with its hair; none for a Gear Knight or an Olthoi. */
    DataId head();

    /** The palette of the skin. */
    DataId skinPalette();

    /** The palette of the hair. */
    DataId hairPalette();

    /** The palette of the eyes. */
    DataId eyesPalette();
}
