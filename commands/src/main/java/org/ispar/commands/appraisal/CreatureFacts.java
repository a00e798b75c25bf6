package org.ispar.commands.appraisal;

import java.util.List;
import java.util.Optional;
import org.ispar.commands.text.AttributeOrder;
import org.ispar.commands.text.Names;
import org.ispar.core.identity.TitleId;
import org.ispar.core.terms.BodyPart;
import org.ispar.core.terms.CreatureType;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Vital;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;

/** Who a monster, an NPC or a player is, how strong, and whom it stands with. */
final class CreatureFacts {
    /** Added to the armour level of a part whose every layer is unenchantable. */
    private static final int UNENCHANTABLE = 9999;

    private CreatureFacts() {}

    static void add(FactList facts, ClientObject creature, Viewer viewer) {
        addIdentity(facts, creature, viewer);
        addFigures(facts);
        creature.appraisal()
                .ifPresent(told ->
                        told.armorLevels().forEach((part, level) -> addArmor(facts, part, level)));
        Ratings.add(facts);
        addCompany(facts);
        addRecord(facts);
    }

    private static void addIdentity(FactList facts, ClientObject creature, Viewer viewer) {
        facts.add("Level", IntProperty.LEVEL);
        facts.addUnlessZero("Kind", IntProperty.GENDER, gender -> Names.of(Gender.of(gender)));
        if (facts.number(IntProperty.HERITAGE_GROUP) != 0) {
            facts.add("Kind", Names.of(Heritage.of(facts.number(IntProperty.HERITAGE_GROUP))));
        } else {
            facts.addUnlessZero(
                    "Kind", IntProperty.CREATURE_TYPE, type -> Names.of(CreatureType.of(type)));
        }
        int title = facts.number(IntProperty.CHARACTER_TITLE_ID);
        var words =
                title == 0 ? Optional.<String>empty() : viewer.titles().apply(new TitleId(title));
        words.or(() -> facts.told().get(StringProperty.TEMPLATE).filter(text -> !text.isBlank()))
                .ifPresentOrElse(
                        text -> facts.add("Title", text),
                        () -> facts.addIf(title != 0, "Title", "title " + title));
        if (Filters.player().test(creature)) {
            facts.add("PK status", killerStatus(creature.flags()));
        }
    }

    private static String killerStatus(ObjectFlags flags) {
        if (flags.has(ObjectFlags.PLAYER_KILLER)) {
            return "Player killer";
        }
        return flags.has(ObjectFlags.PK_LITE_STATUS) ? "PK Lite" : "Non-player killer";
    }

    private static void addFigures(FactList facts) {
        var told = facts.told();
        for (var vital : List.of(Vital.HEALTH, Vital.STAMINA, Vital.MANA)) {
            told.get(vital.maximum())
                    .ifPresent(most ->
                            facts.add(
                                    Names.of(vital),
                                    Figures.partOf(told.get(vital).orElse(most), most),
                                    vital.maximum()));
        }
        for (var attribute : AttributeOrder.SHOWN) {
            told.get(attribute)
                    .ifPresent(level ->
                            facts.add("Attributes", Names.of(attribute) + " " + level, attribute));
        }
    }

    private static void addArmor(FactList facts, BodyPart part, int level) {
        facts.add(
                "Armor",
                Names.of(part)
                        + " "
                        + (level >= UNENCHANTABLE
                                ? (level - UNENCHANTABLE) + " (unenchantable)"
                                : level));
    }

    private static void addCompany(FactList facts) {
        facts.add("Allegiance", StringProperty.ALLEGIANCE_NAME);
        facts.addUnlessZero("Allegiance", IntProperty.ALLEGIANCE_RANK, rank -> "rank " + rank);
        facts.add("Monarch", StringProperty.MONARCHS_TITLE);
        facts.add("Patron", StringProperty.PATRONS_TITLE);
        facts.add("Followers", IntProperty.ALLEGIANCE_FOLLOWERS);
        facts.add("Fellowship", StringProperty.FELLOWSHIP);
        for (var society : Society.ALL) {
            facts.addIf(
                    (facts.number(IntProperty.FACTION_1_BITS) & society.bit()) != 0,
                    "Society",
                    society.membership(facts.number(society.standing())));
        }
    }

    /** A player chooses which of these others may see. */
    private static void addRecord(FactList facts) {
        facts.add("Born", StringProperty.DATE_OF_BIRTH);
        facts.addUnlessZero("Age", IntProperty.AGE, Figures::time);
        facts.add("Deaths", IntProperty.NUM_DEATHS);
        facts.add("Titles", IntProperty.NUM_CHARACTER_TITLES);
        facts.add("Chess rank", IntProperty.CHESS_RANK);
        facts.add("Fishing", IntProperty.FAKE_FISHING_SKILL);
        facts.addUnlessZero(
                "Enlightened",
                IntProperty.ENLIGHTENMENT,
                count -> count == 1 ? "once" : count + " times");
    }
}
