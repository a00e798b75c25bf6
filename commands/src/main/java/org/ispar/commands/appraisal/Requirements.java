package org.ispar.commands.appraisal;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.Tone;
import org.ispar.core.identity.PlayerNames;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.CreatureType;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Training;
import org.ispar.core.terms.Vital;
import org.ispar.world.player.Player;

/**
 * What it takes to wield, activate or use a thing, each held to the player by the server's rule.
 */
record Requirements(FactList facts, Player player) {
    private record WieldSlot(IntProperty kind, IntProperty subject, IntProperty amount) {}

    /** In the order of their numbers. "Base" is without enchantments. */
    private enum WieldKind {
        NONE,
        SKILL,
        BASE_SKILL,
        ATTRIBUTE,
        BASE_ATTRIBUTE,
        VITAL,
        BASE_VITAL,
        LEVEL,
        TRAINING,
        INT_PROPERTY,
        BOOL_PROPERTY,
        CREATURE_TYPE,
        HERITAGE
    }

    private static final List<WieldKind> WIELD_KINDS = List.of(WieldKind.values());

    private static final List<WieldSlot> WIELD_SLOTS =
            List.of(
                    new WieldSlot(
                            IntProperty.WIELD_REQUIREMENTS,
                            IntProperty.WIELD_SKILL_TYPE,
                            IntProperty.WIELD_DIFFICULTY),
                    new WieldSlot(
                            IntProperty.WIELD_REQUIREMENTS_2,
                            IntProperty.WIELD_SKILL_TYPE_2,
                            IntProperty.WIELD_DIFFICULTY_2),
                    new WieldSlot(
                            IntProperty.WIELD_REQUIREMENTS_3,
                            IntProperty.WIELD_SKILL_TYPE_3,
                            IntProperty.WIELD_DIFFICULTY_3),
                    new WieldSlot(
                            IntProperty.WIELD_REQUIREMENTS_4,
                            IntProperty.WIELD_SKILL_TYPE_4,
                            IntProperty.WIELD_DIFFICULTY_4));

    private static final Set<Skill> RETIRED_MELEE =
            Set.of(
                    Skill.AXE,
                    Skill.DAGGER,
                    Skill.MACE,
                    Skill.SPEAR,
                    Skill.STAFF,
                    Skill.SWORD,
                    Skill.UNARMED_COMBAT);
    private static final Set<Skill> RETIRED_MISSILE =
            Set.of(Skill.BOW, Skill.CROSSBOW, Skill.SLING, Skill.THROWN_WEAPON);

    private static final String WIELD = "To wield";
    private static final String ACTIVATE = "To activate";
    private static final String USE = "To use";

    void add() {
        addOwner(WIELD, BoolProperty.APPRAISAL_HAS_ALLOWED_WIELDER);
        addHeritage(WIELD, facts.number(IntProperty.HERITAGE_SPECIFIC_ARMOR));
        WIELD_SLOTS.forEach(slot ->
                addWield(
                        facts.number(slot.kind()),
                        facts.number(slot.subject()),
                        facts.number(slot.amount())));
        addActivation();
        addUse();
    }

    private void addWield(int kind, int subject, int amount) {
        if (kind < 0 || kind >= WIELD_KINDS.size()) {
            facts.add(WIELD, "requirement %d: %d, %d".formatted(kind, subject, amount));
            return;
        }
        var skill = skillFor(subject);
        var attribute = Attribute.of(subject);
        var vital = Vital.of(subject);
        switch (WIELD_KINDS.get(kind)) {
            case NONE -> {}
            case SKILL -> addSkill(WIELD, subject, amount);
            case BASE_SKILL ->
                    addLeast(WIELD, "base " + Names.of(skill), amount, player.skill(skill).base());
            case ATTRIBUTE -> addAttribute(WIELD, attribute, amount);
            case BASE_ATTRIBUTE ->
                    addLeast(
                            WIELD,
                            "base " + Names.of(attribute),
                            amount,
                            player.get(attribute).isPresent()
                                    ? player.attribute(attribute).base()
                                    : 0);
            case VITAL -> addVital(WIELD, vital, amount);
            case BASE_VITAL ->
                    addLeast(
                            WIELD,
                            "base " + Names.of(vital),
                            amount,
                            player.get(vital).isPresent() ? player.vital(vital).base() : 0);
            case LEVEL -> addLeast(WIELD, "level", amount, player.level());
            case TRAINING -> addTraining(WIELD, subject, Training.of(amount));
            case INT_PROPERTY -> addProperty(WIELD, IntProperty.of(subject), amount);
            case BOOL_PROPERTY ->
                    add(
                            WIELD,
                            (amount == 0 ? "not " : "") + Names.of(BoolProperty.of(subject)),
                            player.get(BoolProperty.of(subject)).orElse(false) == (amount != 0),
                            "");
            case CREATURE_TYPE -> addCreatureType(CreatureType.of(amount));
            case HERITAGE -> addHeritage(WIELD, amount);
        }
    }

    private void addActivation() {
        addOwner(ACTIVATE, BoolProperty.APPRAISAL_HAS_ALLOWED_ACTIVATOR);
        addSkill(ACTIVATE, Skill.ARCANE_LORE.value(), facts.number(IntProperty.ITEM_DIFFICULTY));
        addSkill(
                ACTIVATE,
                facts.number(IntProperty.APPRAISAL_ITEM_SKILL),
                facts.number(IntProperty.ITEM_SKILL_LEVEL_LIMIT));
        facts.told()
                .get(DataIdProperty.ITEM_SPECIALIZED_ONLY)
                .ifPresent(skill -> addTraining(ACTIVATE, skill.value(), Training.SPECIALIZED));
        addAttribute(
                ACTIVATE,
                Attribute.of(facts.number(IntProperty.ITEM_ATTRIBUTE_LIMIT)),
                facts.number(IntProperty.ITEM_ATTRIBUTE_LEVEL_LIMIT));
        addVital(
                ACTIVATE,
                Vital.of(facts.number(IntProperty.ITEM_ATTRIBUTE_2ND_LIMIT)),
                facts.number(IntProperty.ITEM_ATTRIBUTE_2ND_LEVEL_LIMIT));
        addProperty(
                ACTIVATE,
                IntProperty.ALLEGIANCE_RANK,
                facts.number(IntProperty.ITEM_ALLEGIANCE_RANK_LIMIT));
        addHeritage(ACTIVATE, facts.number(IntProperty.HERITAGE_GROUP));
    }

    private void addUse() {
        int skill = facts.number(IntProperty.USE_REQUIRES_SKILL);
        int specialty = facts.number(IntProperty.USE_REQUIRES_SKILL_SPEC);
        addTraining(USE, skill == specialty ? 0 : skill, Training.TRAINED);
        addTraining(USE, specialty, Training.SPECIALIZED);
        Stream.of(skill, specialty)
                .distinct()
                .forEach(each ->
                        addSkill(USE, each, facts.number(IntProperty.USE_REQUIRES_SKILL_LEVEL)));
        addLeast(
                USE,
                "level",
                Math.max(
                        facts.number(IntProperty.USE_REQUIRES_LEVEL),
                        facts.number(IntProperty.MIN_LEVEL)),
                player.level());
        int most = facts.number(IntProperty.MAX_LEVEL);
        if (most > 0) {
            add(
                    USE,
                    "level " + most + " at most",
                    player.level() <= most,
                    ": you have " + player.level());
        }
        facts.addIf(
                facts.number(IntProperty.ACCOUNT_REQUIREMENTS) > 0,
                USE,
                "an account with Throne of Destiny");
    }

    /** The server goes by guid, but tells only the name. */
    private void addOwner(String label, BoolProperty hasOwner) {
        if (facts.is(hasOwner)) {
            facts.told()
                    .get(StringProperty.CRAFTSMAN_NAME)
                    .ifPresentOrElse(
                            owner ->
                                    add(
                                            label,
                                            "being " + owner,
                                            PlayerNames.areSame(owner, player.name()),
                                            ""),
                            () -> facts.add(label, "being its first owner"));
        }
    }

    private void addHeritage(String label, int heritage) {
        if (heritage != 0) {
            add(
                    label,
                    Names.of(Heritage.of(heritage)) + " heritage",
                    player.get(IntProperty.HERITAGE_GROUP).orElse(0) == heritage,
                    "");
        }
    }

    /** Servers don't tell a player its own type, which is human whatever its heritage. */
    private void addCreatureType(CreatureType type) {
        add(
                WIELD,
                "being " + Names.of(type),
                player.get(IntProperty.CREATURE_TYPE).orElse(CreatureType.HUMAN.value())
                        == type.value(),
                "");
    }

    private void addTraining(String label, int number, Training least) {
        if (number != 0) {
            var skill = skillFor(number);
            add(
                    label,
                    Names.of(least).toLowerCase(Locale.ROOT) + " " + Names.of(skill),
                    player.skill(skill).training().value() >= least.value(),
                    "");
        }
    }

    private void addSkill(String label, int number, int least) {
        if (number != 0) {
            var skill = skillFor(number);
            addLeast(label, Names.of(skill), least, player.skill(skill).current());
        }
    }

    private void addAttribute(String label, Attribute attribute, int least) {
        addLeast(label, Names.of(attribute), least, player.get(attribute).orElse(0));
    }

    private void addVital(String label, Vital vital, int least) {
        addLeast(
                label,
                Names.of(vital),
                least,
                player.get(vital).isPresent() ? player.vital(vital).maximum() : 0);
    }

    private void addProperty(String label, IntProperty key, int least) {
        addLeast(
                label,
                Society.rankedBy(key)
                        .map(society -> society.title() + " standing")
                        .orElse(Names.of(key)),
                least,
                player.get(key).orElse(0));
    }

    private void addLeast(String label, String what, int least, int has) {
        if (least > 0) {
            add(label, what + " " + least, has >= least, ": you have " + has);
        }
    }

    private void add(String label, String need, boolean isMet, String shortfall) {
        if (player.get(Attribute.STRENGTH).isEmpty()) {
            // A capture that begins after the login has nobody to hold it to.
            facts.add(label, need);
        } else if (isMet) {
            facts.add(label, need + " (met)");
        } else {
            facts.add(new Fact(label, need + " (not met" + shortfall + ")", Tone.BAD, ""));
        }
    }

    /** Old items name weapon skills that are gone, and the server tests those that took over. */
    private Skill skillFor(int number) {
        var skill = Skill.of(number);
        if (RETIRED_MELEE.contains(skill)) {
            return Stream.of(Skill.LIGHT_WEAPONS, Skill.HEAVY_WEAPONS, Skill.FINESSE_WEAPONS)
                    .max(Comparator.comparingInt(each -> player.skill(each).current()))
                    .orElseThrow();
        }
        return RETIRED_MISSILE.contains(skill) ? Skill.MISSILE_WEAPONS : skill;
    }
}
