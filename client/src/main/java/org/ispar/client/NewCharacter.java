package org.ispar.client;

import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;

/**
 * A character to create: a male Aluvian soldier, unless told otherwise. It is immutable, and each
 * {@code with} method gives a changed copy.
 *
 * <pre>{@code
 * bot.createCharacter(NewCharacter.named("Mira").with(Gender.FEMALE).with(Profession.MAGE)).await();
 * }</pre>
 */
public final class NewCharacter {
    private final String name;
    private final Heritage heritage;
    private final Gender gender;
    private final Profession profession;

    private NewCharacter(String name, Heritage heritage, Gender gender, Profession profession) {
        this.name = name;
        this.heritage = heritage;
        this.gender = gender;
        this.profession = profession;
    }

    /** One with this name, less the spaces around it. */
    public static NewCharacter named(String name) {
        return new NewCharacter(name.strip(), Heritage.ALUVIAN, Gender.MALE, Profession.SOLDIER);
    }

    /** A copy of another people. */
    public NewCharacter with(Heritage heritage) {
        return new NewCharacter(name, heritage, gender, profession);
    }

    /** A copy of another gender. */
    public NewCharacter with(Gender gender) {
        return new NewCharacter(name, heritage, gender, profession);
    }

    /** A copy with another profession. */
    public NewCharacter with(Profession profession) {
        return new NewCharacter(name, heritage, gender, profession);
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

    /** What it is good at. */
    public Profession profession() {
        return profession;
    }
}
