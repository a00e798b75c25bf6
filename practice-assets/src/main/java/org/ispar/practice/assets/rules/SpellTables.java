package org.ispar.practice.assets.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PlayScript;
import org.ispar.dat.record.magic.SpellComponentTable;
import org.ispar.dat.record.magic.SpellComponentTable.Component;
import org.ispar.dat.record.magic.SpellEntry;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.assets.catalogue.PracticeSpell.Effect;
import org.ispar.practice.assets.catalogue.PracticeSpell.Target;
import org.ispar.practice.assets.paint.Portrait;
import org.ispar.practice.assets.things.Emblems;

/** The spell and component tables, and each spell's icon. */
public final class SpellTables {
    private static final int RESISTABLE = 0x1;
    private static final int PROJECTILE = 0x100;
    private static final float RANGE_METRES = 30;
    private static final float NEVER_DEGRADES = -666;

    // Components, numbered within retail's range for each type.
    private static final int SCARAB = 1;
    private static final int HERB = 7;
    private static final int POWDER = 25;
    private static final int POTION = 37;
    private static final int OUTWARD_TALISMAN = 49;
    private static final int INWARD_TALISMAN = 60;
    private static final int TAPER = 63;

    private SpellTables() {}

    public static void addTo(RecordSet records) {
        addSpells(records);
        addComponents(records);
    }

    private static void addSpells(RecordSet records) {
        var spells = new HashMap<SpellId, SpellEntry>();
        for (var spell : PracticeSpell.values()) {
            spells.put(spell.id(), row(spell));
            Images.WITH_ALPHA.image(records, spell.icon(), Portrait.of(Emblems.of(spell)));
        }
        records.add(
                SpellTable.ID,
                id ->
                        new SpellTable(
                                id,
                                HashTables.hashed(spells, SpellId::value),
                                HashTables.hashed(
                                        Map.<Integer, SpellTable.EquipmentSet>of(),
                                        Integer::intValue)));
    }

    private static void addComponents(RecordSet records) {
        var components =
                Map.of(
                        SCARAB,
                                component(
                                        "Copper Scarab",
                                        PracticeModel.SCARAB,
                                        1,
                                        MotionCommand.MAGIC_POWER_UP_01,
                                        ""),
                        HERB,
                                component(
                                        "Meadow Herb",
                                        PracticeModel.HERB,
                                        2,
                                        MotionCommand.NONE,
                                        "Ovra"),
                        POWDER,
                                component(
                                        "Powdered Gem",
                                        PracticeModel.GEM,
                                        3,
                                        MotionCommand.NONE,
                                        "Tel"),
                        POTION,
                                component(
                                        "Spring Water",
                                        PracticeModel.MANA_POTION,
                                        4,
                                        MotionCommand.NONE,
                                        "Isun"),
                        OUTWARD_TALISMAN,
                                component(
                                        "Bone Talisman",
                                        PracticeModel.BONE,
                                        5,
                                        MotionCommand.MAGIC_BLAST,
                                        ""),
                        INWARD_TALISMAN,
                                component(
                                        "Golden Talisman",
                                        PracticeModel.AMULET,
                                        5,
                                        MotionCommand.MAGIC_SELF_HEART,
                                        ""),
                        TAPER,
                                component(
                                        "Red Taper",
                                        PracticeModel.TAPER,
                                        6,
                                        MotionCommand.NONE,
                                        ""));
        records.add(
                SpellComponentTable.ID,
                id ->
                        new SpellComponentTable(
                                id, HashTables.hashed(components, Integer::intValue)));
    }

    private static Component component(
            String name, PracticeModel look, int type, MotionCommand gesture, String syllable) {
        return new Component(
                name,
                type - 1,
                look.icon(),
                type,
                gesture,
                gesture.equals(MotionCommand.NONE) ? 0 : 0.6f,
                syllable,
                0);
    }

    private static SpellEntry row(PracticeSpell spell) {
        boolean onSelf = spell.target() == Target.SELF;
        var enchantment =
                spell.durationSeconds() == 0
                        ? null
                        : new SpellEntry.Enchantment(spell.durationSeconds(), 0, NEVER_DEGRADES);
        var formula =
                List.of(SCARAB, HERB, POWDER, POTION, onSelf ? INWARD_TALISMAN : OUTWARD_TALISMAN);
        var casting =
                new SpellEntry.Casting(
                        PlayScript.NONE,
                        PlayScript.of(spell.targetScript()),
                        PlayScript.NONE,
                        0,
                        0,
                        spell.id().value(),
                        ItemType.CREATURE,
                        0);
        int flags = flags(spell.effect()) | (onSelf ? SpellEntry.SELF_TARGETED : 0);
        return new SpellEntry(
                spell.title(),
                description(spell),
                school(spell),
                spell.icon(),
                spell.category(),
                flags,
                spell.mana(),
                onSelf ? 0 : RANGE_METRES,
                0,
                1,
                1,
                1,
                0,
                kind(spell.effect()),
                spell.id(),
                enchantment,
                null,
                formula,
                casting);
    }

    private static int flags(Effect effect) {
        return switch (effect) {
            case BUFF, RESTORE, RECALL -> SpellEntry.BENEFICIAL;
            case DEBUFF, HARM -> RESISTABLE | SpellEntry.REVERSED;
            case BOLT -> RESISTABLE | PROJECTILE;
        };
    }

    private static int kind(Effect effect) {
        return switch (effect) {
            case BUFF, DEBUFF -> 1;
            case BOLT -> 2;
            case RESTORE, HARM -> 3;
            case RECALL -> 6;
        };
    }

    private static MagicSchool school(PracticeSpell spell) {
        return switch (spell.school()) {
            case WAR -> MagicSchool.WAR_MAGIC;
            case LIFE -> MagicSchool.LIFE_MAGIC;
            case ITEM -> MagicSchool.ITEM_ENCHANTMENT;
            case CREATURE -> MagicSchool.CREATURE_ENCHANTMENT;
        };
    }

    private static String description(PracticeSpell spell) {
        return switch (spell) {
            case STRENGTH_OTHER -> "Makes another stronger for a while.";
            case STRENGTH_SELF -> "Makes you stronger for a while.";
            case WEAKNESS_OTHER -> "Saps a foe's strength for a while.";
            case HEAL_OTHER -> "Closes another's wounds.";
            case HEAL_SELF -> "Closes your wounds.";
            case HARM_OTHER -> "Drains a foe's health.";
            case ARMOR_OTHER -> "Hardens another's skin against blows.";
            case ARMOR_SELF -> "Hardens your skin against blows.";
            case IMPERIL_OTHER -> "Lays a foe open to blows.";
            case FLAME_BOLT -> "Hurls fire at a foe.";
            case FROST_BOLT -> "Hurls ice at a foe.";
            case LIGHTNING_BOLT -> "Hurls lightning at a foe.";
            case BLOOD_DRINKER -> "Makes your weapon bite deeper.";
            case VITAE -> "Death has left you weaker.";
            case REVITALIZE_SELF -> "Gives you back your stamina.";
            case QUICKNESS_SELF -> "Makes you quicker for a while.";
            case LIFESTONE_RECALL -> "Takes you to your lifestone.";
        };
    }
}
