package org.ispar.practice.assets.catalogue;

import java.util.Arrays;
import java.util.Optional;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;

/**
 * The rows of the practice spell table. Their numbers and names are those that bots use on retail.
 */
public enum PracticeSpell {
    STRENGTH_OTHER(1, "Strength Other I", School.CREATURE, Effect.BUFF, Target.OTHER, 10, 0x06),
    STRENGTH_SELF(2, "Strength Self I", School.CREATURE, Effect.BUFF, Target.SELF, 15, 0x06),
    WEAKNESS_OTHER(3, "Weakness Other I", School.CREATURE, Effect.DEBUFF, Target.OTHER, 10, 0x07),
    HEAL_OTHER(5, "Heal Other I", School.LIFE, Effect.RESTORE, Target.OTHER, 10, 0x1F),
    HEAL_SELF(6, "Heal Self I", School.LIFE, Effect.RESTORE, Target.SELF, 15, 0x1F),
    HARM_OTHER(7, "Harm Other I", School.LIFE, Effect.HARM, Target.OTHER, 10, 0x20),
    ARMOR_OTHER(23, "Armor Other I", School.LIFE, Effect.BUFF, Target.OTHER, 10, 0x37),
    ARMOR_SELF(24, "Armor Self I", School.LIFE, Effect.BUFF, Target.SELF, 15, 0x37),
    IMPERIL_OTHER(25, "Imperil Other I", School.LIFE, Effect.DEBUFF, Target.OTHER, 10, 0x38),
    FLAME_BOLT(27, "Flame Bolt I", School.WAR, Effect.BOLT, Target.OTHER, 5, 0),
    FROST_BOLT(28, "Frost Bolt I", School.WAR, Effect.BOLT, Target.OTHER, 5, 0),
    BLOOD_DRINKER(
            35, "Aura of Blood Drinker Self I", School.ITEM, Effect.BUFF, Target.SELF, 10, 0x39),
    LIGHTNING_BOLT(75, "Lightning Bolt I", School.WAR, Effect.BOLT, Target.OTHER, 5, 0),
    /** The penalty for dying. Nobody casts it. */
    VITAE(666, "Vitae", School.CREATURE, Effect.DEBUFF, Target.SELF, 0, 0x46),
    REVITALIZE_SELF(1177, "Revitalize Self I", School.LIFE, Effect.RESTORE, Target.SELF, 15, 0x23),
    QUICKNESS_SELF(1397, "Quickness Self I", School.CREATURE, Effect.BUFF, Target.SELF, 15, 0x0C),
    LIFESTONE_RECALL(1635, "Lifestone Recall", School.ITEM, Effect.RECALL, Target.SELF, 50, 0);

    /** A school of magic, in retail's order. */
    public enum School {
        WAR,
        LIFE,
        ITEM,
        CREATURE
    }

    /** What a spell does. */
    public enum Effect {
        BUFF,
        DEBUFF,
        RESTORE,
        HARM,
        BOLT,
        RECALL
    }

    /** Whom a spell is cast on. */
    public enum Target {
        SELF,
        OTHER
    }

    private final int number;
    private final String title;
    private final School school;
    private final Effect effect;
    private final Target target;
    private final int mana;
    private final int targetScript;

    PracticeSpell(
            int number,
            String title,
            School school,
            Effect effect,
            Target target,
            int mana,
            int targetScript) {
        this.number = number;
        this.title = title;
        this.school = school;
        this.effect = effect;
        this.target = target;
        this.mana = mana;
        this.targetScript = targetScript;
    }

    public static Optional<PracticeSpell> of(SpellId id) {
        return Arrays.stream(values()).filter(spell -> spell.number == id.value()).findFirst();
    }

    public SpellId id() {
        return new SpellId(number);
    }

    public String title() {
        return title;
    }

    public School school() {
        return school;
    }

    public Effect effect() {
        return effect;
    }

    public Target target() {
        return target;
    }

    public int mana() {
        return mana;
    }

    /** The number of the script that plays on its target, or 0. */
    public int targetScript() {
        return targetScript;
    }

    public DataId icon() {
        return new DataId(0x06003800 + number);
    }

    /** How long its enchantment lasts; 0 if it leaves none. */
    public int durationSeconds() {
        return switch (effect) {
            case BUFF -> 1800;
            case DEBUFF -> 60;
            case RESTORE, HARM, BOLT, RECALL -> 0;
        };
    }

    /** Of two enchantments in one category, only the stronger counts. */
    public int category() {
        return switch (this) {
            case STRENGTH_OTHER, STRENGTH_SELF -> 1;
            case WEAKNESS_OTHER -> 2;
            case QUICKNESS_SELF -> 5;
            case HEAL_OTHER, HEAL_SELF -> 67;
            case HARM_OTHER -> 80;
            case REVITALIZE_SELF -> 81;
            case ARMOR_OTHER, ARMOR_SELF -> 115;
            case IMPERIL_OTHER -> 116;
            case FROST_BOLT -> 119;
            case LIGHTNING_BOLT -> 120;
            case FLAME_BOLT -> 121;
            case BLOOD_DRINKER -> 154;
            case LIFESTONE_RECALL -> 201;
            case VITAE -> 204;
        };
    }

    /** What flies to the target, if anything does. */
    public Optional<PracticeModel> projectile() {
        return switch (this) {
            case FLAME_BOLT -> Optional.of(PracticeModel.FLAME_BOLT);
            case FROST_BOLT -> Optional.of(PracticeModel.FROST_BOLT);
            case LIGHTNING_BOLT -> Optional.of(PracticeModel.LIGHTNING_BOLT);
            default -> Optional.empty();
        };
    }
}
