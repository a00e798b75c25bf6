package org.ispar.client;

import java.util.List;

/**
 * The spells that do one thing in one way, at different strengths: "Strength Self I" and "Might of
 * the Lugians" are of one family, and "Strength Other I" is not. It is immutable.
 */
public interface SpellFamily {
    /** The name of its first spell, without the numeral: "Strength Self". */
    String name();

    /** Its spells, weakest first. Some may be those of items or monsters. */
    List<Spell> spells();
}
