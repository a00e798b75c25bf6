package org.ispar.system.magic;

import static org.ispar.core.terms.MagicSchool.CREATURE_ENCHANTMENT;
import static org.ispar.core.terms.MagicSchool.ITEM_ENCHANTMENT;
import static org.ispar.core.terms.MagicSchool.LIFE_MAGIC;
import static org.ispar.core.terms.MagicSchool.VOID_MAGIC;
import static org.ispar.core.terms.MagicSchool.WAR_MAGIC;
import static org.ispar.dat.record.magic.SpellEntry.BENEFICIAL;
import static org.ispar.dat.record.magic.SpellEntry.NON_TRACKING;
import static org.ispar.dat.record.magic.SpellEntry.SELF_TARGETED;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PlayScript;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.magic.SpellComponentTable;
import org.ispar.dat.record.magic.SpellEntry;
import org.ispar.dat.record.magic.SpellEntryBuilder;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.dat.record.table.DualEnumIdMap;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.RecordSet;

/**
 * Made-up tables of spells and components, with the categories and oddities of retail's. ACE had
 * these same tables when {@code played/magic} and {@code played/components} were recorded.
 */
final class MadeUpMagic {
    private static final int ON_SELF = BENEFICIAL | SELF_TARGETED;
    private static final int RESISTABLE = 0x1;
    private static final int ENCHANTMENT = 1;
    private static final int PROJECTILE = 2;
    private static final int BOOST = 3;
    private static final int TRANSFER = 4;
    private static final int RECALL = 6;
    private static final int ENCHANTING_PROJECTILE = 15;

    private static final List<Integer> SHORTEST = List.of(1, 7, 25, 37, 49);
    private static final List<Integer> ONE_TAPER = List.of(2, 63, 7, 25, 37, 49);
    private static final int FIRST_WEENIE_CLASS = 900_000;

    private MadeUpMagic() {}

    /** Writes DAT files that have nothing else. */
    static Path write(Path folder) throws IOException {
        var records = new RecordSet();
        tables().forEach(records::replace);
        for (var kind : List.of(FileKind.PORTAL, FileKind.CELL)) {
            records.write(kind, folder.resolve(kind.fileName()));
        }
        return folder;
    }

    static Map<DataId, DatRecord> tables() {
        var classesId = new DataId(0x27000002);
        var components = components();
        var classes =
                components.keySet().stream()
                        .collect(
                                Collectors.toMap(
                                        number -> number, number -> FIRST_WEENIE_CLASS + number));
        var spells =
                spells().stream().collect(Collectors.toMap(SpellEntry::metaSpell, spell -> spell));
        return Map.of(
                SpellTable.ID,
                new SpellTable(
                        SpellTable.ID,
                        HashTables.hashed(spells, SpellId::value),
                        HashTables.empty()),
                SpellComponentTable.ID,
                new SpellComponentTable(
                        SpellComponentTable.ID, HashTables.hashed(components, Integer::intValue)),
                classesId,
                new DualEnumIdMap(
                        classesId,
                        HashTables.sorted(classes, Integer::intValue),
                        HashTables.empty(),
                        HashTables.empty(),
                        HashTables.empty()));
    }

    private static List<SpellEntry> spells() {
        return List.of(
                brawn(1, "Brawn Other I").flags(BENEFICIAL).build(),
                brawn(2, "Brawn Self I").build(),
                brawn(1328, "Brawn Self II").power(50).formula(ONE_TAPER).build(),
                brawn(1332, "Brawn Self VI").power(250).formula(fullLength(6)).build(),
                brawn(2087, "Legacy of the Ox")
                        .power(300)
                        .formula(fullLength(112))
                        .formulaVersion(2)
                        .build(),
                brawn(4325, "Chant of Brawn Self")
                        .power(400)
                        .formula(fullLength(193))
                        .formulaVersion(3)
                        .build(),
                spell(6, "Mend Self I", LIFE_MAGIC, 67, BOOST).flags(ON_SELF).build(),
                spell(874, "First Aid Self I", CREATURE_ENCHANTMENT, 67, ENCHANTMENT)
                        .flags(ON_SELF)
                        .build(),
                spell(7, "Wound Other I", LIFE_MAGIC, 80, BOOST).build(),
                spell(1219, "Sap Mana Other I", LIFE_MAGIC, 84, BOOST).build(),
                spell(1237, "Leech Other I", LIFE_MAGIC, 87, TRANSFER).build(),
                spell(1664, "Wind to Blood I", LIFE_MAGIC, 89, TRANSFER)
                        .flags(ON_SELF)
                        .casting(showing(75))
                        .build(),
                spell(1676, "Wind to Mana I", LIFE_MAGIC, 89, TRANSFER)
                        .flags(ON_SELF)
                        .casting(showing(76))
                        .build(),
                spell(21, "Kindle Other I", LIFE_MAGIC, 110, ENCHANTMENT).build(),
                spell(27, "Ember Dart I", WAR_MAGIC, 121, PROJECTILE).build(),
                spell(85, "Ember Dart VI", WAR_MAGIC, 121, PROJECTILE)
                        .power(250)
                        .formula(fullLength(6))
                        .build(),
                spell(2739, "Ember Lob I", WAR_MAGIC, 121, PROJECTILE)
                        .flags(RESISTABLE | NON_TRACKING)
                        .build(),
                spell(5544, "Gloom Burst I", VOID_MAGIC, 135, PROJECTILE).build(),
                spell(5387, "Rot I", VOID_MAGIC, 637, ENCHANTING_PROJECTILE).build(),
                spell(1635, "Stone Homing", ITEM_ENCHANTMENT, 201, RECALL).flags(ON_SELF).build(),
                spell(2645, "Gate Homing", ITEM_ENCHANTMENT, 201, RECALL).flags(ON_SELF).build());
    }

    private static SpellEntryBuilder brawn(int id, String name) {
        return spell(id, name, CREATURE_ENCHANTMENT, 1, ENCHANTMENT).flags(ON_SELF);
    }

    private static SpellEntryBuilder spell(
            int id, String name, MagicSchool school, int category, int kind) {
        return new SpellEntryBuilder()
                .metaSpell(new SpellId(id))
                .name(name)
                .description("A made-up spell.")
                .school(school)
                .category(category)
                .kind(kind)
                .flags(RESISTABLE)
                .baseMana(10)
                .baseRange(10)
                .rangePerSkill(0.1f)
                .power(1)
                .formulaVersion(1)
                .formula(SHORTEST)
                .enchantment(kind == ENCHANTMENT ? new SpellEntry.Enchantment(1800, 0, -666) : null)
                .casting(showing(0));
    }

    private static List<Integer> fullLength(int scarab) {
        return List.of(scarab, 64, 7, 65, 25, 37, 66, 49);
    }

    private static SpellEntry.Casting showing(int effect) {
        return new SpellEntry.Casting(
                PlayScript.NONE,
                PlayScript.of(effect),
                PlayScript.NONE,
                0,
                0,
                0,
                ItemType.CREATURE,
                0);
    }

    private static Map<Integer, SpellComponentTable.Component> components() {
        var all = new HashMap<Integer, SpellComponentTable.Component>();
        Map.of(1, "Tin", 2, "Zinc", 6, "Brass", 112, "Bronze", 193, "Glass")
                .forEach((number, metal) ->
                        all.put(
                                number,
                                component(metal + " Scarab", 0, MotionCommand.MAGIC_POWER_UP_01)));
        all.put(7, component("Bogwort", 1, MotionCommand.NONE));
        all.put(25, component("Ground Flint", 2, MotionCommand.NONE));
        all.put(37, component("Brine", 3, MotionCommand.NONE));
        all.put(49, component("Reed Talisman", 4, MotionCommand.MAGIC_BLAST));
        IntStream.range(0, 12)
                .forEach(i ->
                        all.put(
                                63 + i,
                                component("Taper " + (char) ('A' + i), 5, MotionCommand.NONE)));
        all.put(188, component("Rainbow Taper", 5, MotionCommand.NONE));
        return all;
    }

    private static SpellComponentTable.Component component(
            String name, int category, MotionCommand gesture) {
        return new SpellComponentTable.Component(
                name,
                category,
                DataId.NONE,
                category + 1,
                gesture,
                0.6f,
                category == 1 ? "Ovra" : "",
                1);
    }
}
