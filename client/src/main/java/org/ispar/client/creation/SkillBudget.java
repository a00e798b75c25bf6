package org.ispar.client.creation;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ispar.client.HeritageChoices;
import org.ispar.client.HeritageChoices.SkillPrice;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;

/** A heritage's skill credits, as they are spent. It starts with the free skills. */
final class SkillBudget {
    private final HeritageChoices heritage;
    private final Map<Skill, SkillPrice> prices = new HashMap<>();
    private final Map<Skill, Training> skills =
            new TreeMap<>(Comparator.comparingInt(Skill::value));
    private final Consumer<String> problems;

    SkillBudget(HeritageChoices heritage, Consumer<String> problems) {
        this.heritage = heritage;
        this.problems = problems;
        for (var price : heritage.skills()) {
            prices.put(price.skill(), price);
            if (price.trained() == 0) {
                skills.put(
                        price.skill(),
                        price.specialized().equals(OptionalInt.of(0))
                                ? Training.SPECIALIZED
                                : Training.TRAINED);
            }
        }
    }

    /**
     * For a profession or a template: a server's own table may lack a skill, or ask more for it.
     */
    void takeIfAffordable(Skill skill, Training training) {
        var price = price(skill, training);
        if (price.isPresent()
                && price.getAsInt() <= left()
                && !Training.SPECIALIZED.equals(skills.get(skill))) {
            skills.put(skill, training);
        }
    }

    /** For a skill that was asked for, which is never left out in silence. */
    void take(Skill skill, Training training) {
        var price = prices.get(skill);
        if (price == null) {
            if (!training.equals(Training.UNTRAINED)) {
                problems.accept(
                        "The DAT files don't offer a new character the skill "
                                + CharacterPlanner.plain(skill)
                                + ".");
            }
        } else if (training.equals(Training.UNTRAINED) && price.trained() == 0) {
            problems.accept(price.name() + " is free, so it can't be left untrained.");
        } else if (training.equals(Training.UNTRAINED)) {
            skills.remove(skill);
        } else if (price(skill, training).isEmpty()) {
            problems.accept(price.name() + " can't be specialized by a new character.");
        } else {
            skills.put(skill, training);
        }
    }

    /** The skills that were taken, once their sum has been checked. */
    Map<Skill, Training> close() {
        if (left() < 0) {
            var bill =
                    skills.keySet().stream()
                            .filter(skill -> spentOn(skill) > 0)
                            .map(skill ->
                                    requireNonNull(prices.get(skill)).name() + " " + spentOn(skill))
                            .collect(Collectors.joining(", "));
            problems.accept(
                    "The skills cost %d credits, and the %s heritage has %d: %s."
                            .formatted(
                                    heritage.skillCredits() - left(),
                                    heritage.name(),
                                    heritage.skillCredits(),
                                    bill));
        }
        return skills;
    }

    int left() {
        return heritage.skillCredits() - skills.keySet().stream().mapToInt(this::spentOn).sum();
    }

    private int spentOn(Skill skill) {
        return price(skill, requireNonNull(skills.get(skill))).orElseThrow();
    }

    private OptionalInt price(Skill skill, Training training) {
        var price = prices.get(skill);
        if (price == null) {
            return OptionalInt.empty();
        }
        return training.equals(Training.SPECIALIZED)
                ? price.specialized()
                : OptionalInt.of(price.trained());
    }
}
