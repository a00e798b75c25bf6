package org.ispar.client;

import org.ispar.core.identity.DataId;
import org.ispar.core.identity.WeenieClassId;

/** What the DAT files say of something that spells burn. It is immutable. */
public interface SpellComponent {
    /** The sorts of component, in the game's order. More may be added. */
    enum Kind {
        /** It sets a spell's level. */
        SCARAB,
        /** A herb. */
        HERB,
        /** A powdered gem. */
        POWDER,
        /** An alchemical substance. */
        POTION,
        /** It sets what a spell is aimed at. */
        TALISMAN,
        /** A coloured or prismatic taper. */
        TAPER,
        /** It is split into many of another component. */
        PEA,
        /** None of these. */
        OTHER
    }

    /** Its name, such as "Lead Scarab". */
    String name();

    /** Its sort. */
    Kind kind();

    /** The class of the items that are this component. */
    WeenieClassId weenieClass();

    /** Its icon. */
    DataId icon();
}
