package org.ispar.client;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;

/**
 * What a {@link NewCharacter} comes to under the DAT files' rules, with all that it left open
 * filled in.
 */
public interface CharacterPlan {
    /** A sentence for each rule that it breaks. With any, it is not sent. */
    List<String> problems();

    /** Its six attributes; empty if the server sets them. */
    Map<Attribute, Integer> attributes();

    /** Its trained and specialized skills; empty if the server sets them. */
    Map<Skill, Training> skills();

    /**
     * The attribute points that it leaves, or below 0 those that it lacks; empty without DAT files.
     */
    OptionalInt attributePointsLeft();

    /**
     * The skill credits that it leaves, or below 0 those that it lacks; empty without DAT files.
     */
    OptionalInt skillCreditsLeft();

    /** Its looks; none without DAT files. */
    ChosenLooks looks();

    /** The town where it starts; empty without DAT files. */
    Optional<String> town();
}
