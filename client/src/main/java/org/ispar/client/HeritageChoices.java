package org.ispar.client;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;

/** What the DAT files offer a new character of one heritage. */
public interface HeritageChoices {
    /** Which heritage it is. */
    Heritage heritage();

    /** Its name in the DAT files. */
    String name();

    /** Its picture in the DAT files. */
    DataId icon();

    /** Its genders. */
    List<Gender> genders();

    /** The looks of one gender; empty if it has no such gender. */
    Optional<LookChoices> looks(Gender gender);

    /**
     * Whether the server sets its attributes and skills, as for Olthoi. It then has no templates,
     * points, credits or skills to choose.
     */
    boolean isFixed();

    /** Its ready-made characters. In the retail game the first is blank. */
    List<Template> templates();

    /** What the six attributes may add up to. Each is from 10 to 100. */
    int attributePoints();

    /** The credits for skills. Those left over can be spent in the world. */
    int skillCredits();

    /** The skills that it may start with, in order of number. */
    List<SkillPrice> skills();

    /** The names of the towns where it may start, its own first. */
    List<String> towns();

    /** A ready-made character of the DAT files. */
    interface Template {
        /** Its name, for {@link NewCharacter#withTemplate}. */
        String name();

        /** Its picture in the DAT files. */
        DataId icon();

        /** Its six attributes. */
        Map<Attribute, Integer> attributes();

        /** The skills that it trains or specializes, beside the free ones. */
        Map<Skill, Training> skills();
    }

    /** What one skill costs this heritage, in credits. */
    interface SkillPrice {
        /** Which skill it is. */
        Skill skill();

        /** Its name in the DAT files. */
        String name();

        /** The price of training it. At 0, every character is trained in it. */
        int trained();

        /**
         * The price of specializing it, training included; empty if that is beyond the heritage's
         * credits.
         */
        OptionalInt specialized();
    }
}
