package org.ispar.client;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.jspecify.annotations.Nullable;

/**
 * A character to create: a male Aluvian soldier, unless told otherwise. It is immutable, and each
 * {@code with} method gives a changed copy. {@link Bot#creation} tells what there is to choose.
 *
 * <pre>{@code
 * bot.createCharacter(NewCharacter.named("Mira").with(Gender.FEMALE).with(Profession.MAGE)).await();
 * }</pre>
 *
 * <p>Single attributes and skills change the profession or template that is named. If none is, they
 * change a blank character: 10 in each attribute, and only the free skills.
 */
public final class NewCharacter {
    private final String name;
    private final Heritage heritage;
    private final Gender gender;
    private final Talents talents;
    private final ChosenLooks looks;
    private final @Nullable String town;

    private record Talents(
            @Nullable Profession profession,
            @Nullable String template,
            Map<Attribute, Integer> attributes,
            Map<Skill, Training> skills) {}

    private NewCharacter(
            String name,
            Heritage heritage,
            Gender gender,
            Talents talents,
            ChosenLooks looks,
            @Nullable String town) {
        this.name = name;
        this.heritage = heritage;
        this.gender = gender;
        this.talents = talents;
        this.looks = looks;
        this.town = town;
    }

    /** One with this name, less the spaces around it. */
    public static NewCharacter named(String name) {
        return new NewCharacter(
                name.strip(),
                Heritage.ALUVIAN,
                Gender.MALE,
                new Talents(null, null, Map.of(), Map.of()),
                ChosenLooks.NONE,
                null);
    }

    /** A copy of another people. */
    public NewCharacter with(Heritage heritage) {
        return new NewCharacter(name, heritage, gender, talents, looks, town);
    }

    /** A copy of another gender. */
    public NewCharacter with(Gender gender) {
        return new NewCharacter(name, heritage, gender, talents, looks, town);
    }

    /** A copy with another profession, in place of any template. */
    public NewCharacter with(Profession profession) {
        return withTalents(new Talents(profession, null, attributes(), skills()));
    }

    /**
     * A copy with an attribute at a value from 10 to 100. Points that are left over are lost, so
     * they may be left only if all six are given.
     */
    public NewCharacter with(Attribute attribute, int value) {
        return withTalents(
                new Talents(
                        talents.profession(),
                        talents.template(),
                        plus(attributes(), attribute, value),
                        skills()));
    }

    /** A copy with a skill untrained, trained or specialized. */
    public NewCharacter with(Skill skill, Training training) {
        return withTalents(
                new Talents(
                        talents.profession(),
                        talents.template(),
                        attributes(),
                        plus(skills(), skill, training)));
    }

    /** A copy with these looks, in place of any others. Needs DAT files. */
    public NewCharacter with(ChosenLooks looks) {
        return new NewCharacter(name, heritage, gender, talents, looks, town);
    }

    /**
     * A copy made from one of {@link HeritageChoices#templates}, in place of any profession. Needs
     * DAT files.
     */
    public NewCharacter withTemplate(String template) {
        return withTalents(new Talents(null, template.strip(), attributes(), skills()));
    }

    /** A copy that starts in one of {@link HeritageChoices#towns}. Needs DAT files. */
    public NewCharacter withTown(String town) {
        return new NewCharacter(name, heritage, gender, talents, looks, town.strip());
    }

    /** Its name. */
    public String name() {
        return name;
    }

    /** Its people. */
    public Heritage heritage() {
        return heritage;
    }

    /** Its gender. */
    public Gender gender() {
        return gender;
    }

    /** The profession that was named, or else {@link Profession#SOLDIER}. */
    public Profession profession() {
        return Objects.requireNonNullElse(talents.profession(), Profession.SOLDIER);
    }

    /** Whether a profession was named. */
    public boolean hasProfession() {
        return talents.profession() != null;
    }

    /** The template that was named. */
    public Optional<String> template() {
        return Optional.ofNullable(talents.template());
    }

    /** The attributes that were given singly. */
    public Map<Attribute, Integer> attributes() {
        return talents.attributes();
    }

    /** The skills that were given singly. */
    public Map<Skill, Training> skills() {
        return talents.skills();
    }

    /** The looks that were chosen. */
    public ChosenLooks looks() {
        return looks;
    }

    /** The town that was named. */
    public Optional<String> town() {
        return Optional.ofNullable(town);
    }

    private NewCharacter withTalents(Talents other) {
        return new NewCharacter(name, heritage, gender, other, looks, town);
    }

    private static <K, V> Map<K, V> plus(Map<K, V> map, K key, V value) {
        var more = new LinkedHashMap<>(map);
        more.put(key, value);
        return Collections.unmodifiableMap(more);
    }
}
