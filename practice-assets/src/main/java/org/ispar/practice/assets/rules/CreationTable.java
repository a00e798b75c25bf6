package org.ispar.practice.assets.rules;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.dat.record.clothing.ObjDesc;
import org.ispar.dat.record.creation.CharGen;
import org.ispar.dat.record.creation.HeritageGroup;
import org.ispar.dat.record.creation.HeritageGroup.Template;
import org.ispar.dat.record.creation.Physique;
import org.ispar.dat.record.texture.PaletteSet;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.Dye;
import org.ispar.practice.assets.catalogue.Garment;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.catalogue.Village;

/** The character-creation table: one heritage, three professions, and the village to start in. */
public final class CreationTable {
    private static final int ATTRIBUTE_CREDITS = 330;
    private static final int SKILL_CREDITS = 52;

    private CreationTable() {}

    public static void addTo(RecordSet records) {
        var skins =
                records.add(
                        IdRange.PALETTE_SET,
                        id ->
                                new PaletteSet(
                                        id,
                                        Stream.of(Dye.FAIR_SKIN, Dye.TAN_SKIN, Dye.DARK_SKIN)
                                                .map(Dye::palette)
                                                .toList()));
        var genders =
                Map.of(
                        Gender.MALE,
                        physique("Male", skins),
                        Gender.FEMALE,
                        physique("Female", skins));
        var people =
                new HeritageGroup(
                        "Islander",
                        PracticeModel.HUMAN.icon(),
                        PracticeModel.HUMAN.setup(),
                        DataId.NONE,
                        ATTRIBUTE_CREDITS,
                        SKILL_CREDITS,
                        List.of(0),
                        List.of(),
                        List.of(),
                        professions(),
                        HashTables.sorted(genders, Gender::value));
        var start = new CharGen.StartArea("Village", List.of(Village.START));
        records.add(
                CharGen.ID,
                id ->
                        new CharGen(
                                id,
                                id,
                                List.of(start),
                                HashTables.sorted(
                                        Map.of(Heritage.ALUVIAN, people), Heritage::value)));
    }

    private static List<Template> professions() {
        return List.of(
                new Template(
                        "Soldier",
                        PracticeModel.SWORD.icon(),
                        0,
                        100,
                        60,
                        100,
                        50,
                        10,
                        10,
                        List.of(Skill.HEALING),
                        List.of(Skill.HEAVY_WEAPONS, Skill.MELEE_DEFENSE)),
                new Template(
                        "Archer",
                        PracticeModel.BOW.icon(),
                        0,
                        40,
                        50,
                        100,
                        100,
                        30,
                        10,
                        List.of(Skill.HEALING),
                        List.of(Skill.MISSILE_WEAPONS, Skill.MELEE_DEFENSE)),
                new Template(
                        "Mage",
                        PracticeModel.WAND.icon(),
                        0,
                        40,
                        50,
                        10,
                        30,
                        100,
                        100,
                        List.of(Skill.LIFE_MAGIC, Skill.CREATURE_ENCHANTMENT),
                        List.of(Skill.WAR_MAGIC)));
    }

    private static Physique physique(String name, DataId skins) {
        var human = PracticeModel.HUMAN;
        var icon = human.icon();
        var plain = List.of(new Physique.Feature(icon, ObjDesc.NONE));
        return new Physique(
                name,
                100,
                human.setup(),
                human.soundTable(),
                icon,
                PracticeModel.PALETTE,
                skins,
                PracticeModel.SCRIPT_TABLE,
                human.motionTable(),
                DataId.NONE,
                ObjDesc.NONE,
                Stream.of(Dye.BROWN, Dye.BLACK, Dye.GOLD, Dye.COPPER, Dye.LINEN)
                        .map(Dye::paletteSet)
                        .toList(),
                List.of(new Physique.HairStyle(icon, false, DataId.NONE, ObjDesc.NONE)),
                List.of(Dye.BLACK.palette()),
                List.of(new Physique.Eyes(icon, icon, ObjDesc.NONE, ObjDesc.NONE)),
                plain,
                plain,
                List.of(),
                clothes("Shirt", Garment.SHIRT),
                clothes("Trousers", Garment.TROUSERS),
                clothes("Boots", Garment.BOOTS),
                Stream.of(
                                Dye.RED,
                                Dye.BLUE,
                                Dye.GREEN,
                                Dye.GOLD,
                                Dye.PURPLE,
                                Dye.LINEN,
                                Dye.BROWN,
                                Dye.BLACK)
                        .map(Dye::template)
                        .toList());
    }

    /** The server picks the item, so the table names no template. */
    private static List<Physique.Garment> clothes(String name, Garment garment) {
        return List.of(new Physique.Garment(name, garment.clothingTable(), new WeenieClassId(0)));
    }
}
