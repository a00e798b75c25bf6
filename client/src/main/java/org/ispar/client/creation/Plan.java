package org.ispar.client.creation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.client.CharacterPlan;
import org.ispar.client.ChosenLooks;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;

/**
 * A new character with everything filled in.
 *
 * @param offer empty without DAT files, when the rules are guessed
 * @param template an index into the heritage's templates
 * @param startArea an index into the table's start areas
 */
record Plan(
        List<String> problems,
        Optional<OfferedHeritage> offer,
        int template,
        Map<Attribute, Integer> attributes,
        Map<Skill, Training> skills,
        OptionalInt skillCreditsLeft,
        ChosenLooks looks,
        OptionalInt startArea)
        implements CharacterPlan {
    @Override
    public OptionalInt attributePointsLeft() {
        return offer.stream()
                .mapToInt(heritage -> heritage.attributePoints() - Build.points(attributes))
                .findFirst();
    }

    @Override
    public Optional<String> town() {
        return offer.filter(_ -> startArea.isPresent())
                .map(heritage -> heritage.areas().get(startArea.getAsInt()).name());
    }
}
