package org.ispar.client;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.core.identity.DataId;

/** The looks that the DAT files offer one gender of one heritage. */
public interface LookChoices {
    /** The parts that can be chosen, in order. */
    List<LookPart> parts();

    /** A part's styles; empty if it has none to choose. */
    List<Style> styles(LookPart part);

    /** A part's colours; skin has just one. Only a garment's depend on the number of its style. */
    List<Color> colors(LookPart part, int style);

    /** Whether a part's colours come in shades. */
    boolean hasShades(LookPart part);

    /**
     * What a barber can turn off for this heritage: {@code floating}, {@code crown} or {@code
     * flames}.
     */
    Optional<String> trait();

    /** One head of hair, one nose or one garment. */
    interface Style {
        /** Its number, from 1. */
        int number();

        /** A garment's name. The DAT files name no other style. */
        Optional<String> name();

        /** Its picture in the DAT files. A garment has none. */
        Optional<DataId> icon();
    }

    /** One colour, in all its shades. */
    interface Color {
        /** Its number: from 1, or for a garment its palette template, the same in every style. */
        int number();

        /**
         * Ispar's words for its middle shade, such as {@code dark blue}, which other colours may
         * share; empty if the DAT files lack its palette.
         */
        Optional<String> name();

        /**
         * A sample of a shade from 0 to 1, as {@code 0xRRGGBB}; empty if the DAT files lack its
         * palette.
         */
        OptionalInt rgb(double shade);
    }
}
