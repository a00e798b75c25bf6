package org.ispar.testdats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.clothing.ClothingTable;
import org.ispar.dat.record.clothing.ObjDesc;
import org.ispar.dat.record.creation.CharGen;
import org.ispar.dat.record.creation.HeritageGroup;
import org.ispar.dat.record.creation.HeritageGroup.Template;
import org.ispar.dat.record.creation.Physique;
import org.ispar.dat.record.creation.Physique.Garment;
import org.ispar.dat.record.table.Formula;
import org.ispar.dat.record.table.SkillTable;
import org.ispar.dat.record.texture.Palette;
import org.ispar.dat.record.texture.PaletteSet;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.PracticeModel;

/**
 * The creation table and skill prices of the recording of new characters and the barber. ACE's copy
 * differed in two ways, so that it would refuse something: it had no third nose or mouth, and gave
 * the Skyborn 40 credits.
 */
public final class MadeUpHeritages {
    public static final int BLUE = 2;
    public static final int GREEN = 8;
    public static final int RED = 14;

    /** Retail's number for the body of a male Umbraen with his crown. */
    public static final DataId CROWNED = new DataId(0x0200196F);

    private static final DataId ICON = PracticeModel.HUMAN.icon();
    private static final int BROWN = 4;
    private static final int HEAD = 16;

    /** The palettes that are not brown. */
    private static final Map<Integer, Integer> COLORS =
            Map.of(100 + BLUE, 0x2040C0, 100 + GREEN, 0x209030, 100 + RED, 0xC02020, 14, 0x101010);

    private final RecordSet records;

    private MadeUpHeritages(RecordSet records) {
        this.records = records;
    }

    /** Writes DAT files that have nothing else. */
    public static Path writeTo(Path folder) throws IOException {
        var records = new RecordSet();
        addTo(records);
        for (var kind : List.of(FileKind.PORTAL, FileKind.CELL)) {
            records.write(kind, folder.resolve(kind.fileName()));
        }
        return folder;
    }

    public static void addTo(RecordSet records) {
        var tables = new MadeUpHeritages(records);
        tables.addCreation();
        tables.addSkills();
    }

    /** The mesh of the head of a hair style. */
    public static DataId head(int number) {
        return new DataId(0x01007000 + number);
    }

    /** A palette that is all of one colour. */
    public static DataId palette(int number) {
        return new DataId(0x04007000 + number);
    }

    private void addCreation() {
        var human = PracticeModel.HUMAN.setup();
        var hair =
                List.of(hair(1, 1, false), hair(2, 2, false), hair(3, 3, true), hair(1, 4, false));
        var body = physique(human, hair);
        var both = Map.of(Gender.MALE, body, Gender.FEMALE, body);

        var shell =
                physique(
                        human,
                        Collections.nCopies(
                                2, new Physique.HairStyle(ICON, false, DataId.NONE, wholeBody())));
        var heritages =
                Map.of(
                        Heritage.ALUVIAN,
                                heritage("Uplander", 330, 52, List.of(0, 1), List.of(), both),
                        Heritage.SHO,
                                heritage(
                                        "Reed Folk",
                                        300,
                                        40,
                                        List.of(1, 0),
                                        List.of(
                                                new HeritageGroup.SkillCost(Skill.WAR_MAGIC, 4, 6),
                                                new HeritageGroup.SkillCost(
                                                        Skill.ARCANE_LORE, 0, 2)),
                                        Map.of(Gender.FEMALE, body)),
                        Heritage.SHADOWBOUND,
                                heritage(
                                        "Duskborn",
                                        330,
                                        52,
                                        List.of(0),
                                        List.of(),
                                        Map.of(Gender.MALE, physique(CROWNED, hair))),
                        Heritage.GEARKNIGHT,
                                heritage(
                                        "Tinman",
                                        330,
                                        52,
                                        List.of(0),
                                        List.of(),
                                        Map.of(Gender.MALE, shell)),
                        Heritage.EMPYREAN,
                                heritage("Skyborn", 330, 52, List.of(0), List.of(), both),
                        Heritage.OLTHOI,
                                heritage(
                                        "Burrower",
                                        60,
                                        68,
                                        List.of(2),
                                        List.of(),
                                        Map.of(Gender.MALE, shell)));
        var towns =
                List.of(
                        town("Hill House", 0xA9B40019),
                        town("Reed Ford", 0x30300019),
                        town("Burrow", 0x40400019));
        records.replace(
                CharGen.ID,
                new CharGen(
                        CharGen.ID,
                        CharGen.ID,
                        towns,
                        HashTables.sorted(heritages, Heritage::value)));
    }

    private void addSkills() {
        var skills =
                Map.of(
                        Skill.RUN,
                        skill("Run", 0, 4),
                        Skill.JUMP,
                        skill("Jump", 0, 4),
                        Skill.ARCANE_LORE,
                        skill("Arcane Lore", 4, 6),
                        Skill.HEAVY_WEAPONS,
                        skill("Heavy Weapons", 6, 12),
                        Skill.MELEE_DEFENSE,
                        skill("Melee Defense", 10, 20),
                        Skill.HEALING,
                        skill("Healing", 6, 10),
                        Skill.WAR_MAGIC,
                        skill("War Magic", 16, 28),
                        Skill.LIFE_MAGIC,
                        skill("Life Magic", 12, 20),
                        Skill.ITEM_TINKERING,
                        skill("Item Tinkering", 2, 1001));
        records.replace(
                SkillTable.ID,
                new SkillTable(SkillTable.ID, HashTables.hashed(skills, Skill::value)));
    }

    private static HeritageGroup heritage(
            String name,
            int points,
            int credits,
            List<Integer> towns,
            List<HeritageGroup.SkillCost> costs,
            Map<Gender, Physique> genders) {
        var templates =
                List.of(
                        new Template(
                                "Blank", ICON, 1, 10, 10, 10, 10, 10, 10, List.of(), List.of()),
                        new Template(
                                "Hedge Witch",
                                ICON,
                                2,
                                20,
                                40,
                                15,
                                25,
                                100,
                                100,
                                List.of(Skill.LIFE_MAGIC),
                                List.of(Skill.WAR_MAGIC)));
        return new HeritageGroup(
                name,
                ICON,
                PracticeModel.HUMAN.setup(),
                DataId.NONE,
                points,
                credits,
                towns.subList(0, 1),
                towns.subList(1, towns.size()),
                costs,
                templates,
                HashTables.sorted(genders, Gender::value));
    }

    private Physique physique(DataId setup, List<Physique.HairStyle> hair) {
        var human = PracticeModel.HUMAN;
        var eyes =
                IntStream.of(1, 2)
                        .mapToObj(number ->
                                new Physique.Eyes(
                                        ICON, ICON, texture(0x10, number), texture(0x20, number)))
                        .toList();
        return new Physique(
                "Body",
                100,
                setup,
                human.soundTable(),
                ICON,
                PracticeModel.PALETTE,
                shades(1, 2, 3, 4),
                PracticeModel.SCRIPT_TABLE,
                human.motionTable(),
                DataId.NONE,
                ObjDesc.NONE,
                List.of(shades(11, 12), shades(13, 14, 15)),
                hair,
                List.of(addPalette(21), addPalette(22)),
                eyes,
                features(0x30),
                features(0x40),
                List.of(garment("Cap", 118, RED, GREEN)),
                List.of(garment("Shirt", 130, BLUE, RED), garment("Long Smock", 2589, GREEN, RED)),
                List.of(garment("Trews", 127, BROWN, GREEN)),
                List.of(garment("Clogs", 115, BROWN, 39)),
                List.of(BLUE, BROWN, GREEN, RED));
    }

    private Garment garment(String name, int weenie, int... templates) {
        var dyes = new HashMap<Integer, ClothingTable.Dye>();
        for (int template : templates) {
            dyes.put(
                    template,
                    new ClothingTable.Dye(
                            ICON,
                            List.of(
                                    new ClothingTable.Shades(
                                            List.of(new ClothingTable.Range(320, 64)),
                                            shades(100 + template)))));
        }
        var id = new DataId(0x10007000 + weenie);
        records.replace(
                id,
                new ClothingTable(
                        id,
                        HashTables.hashed(Map.<DataId, ClothingTable.Fit>of(), DataId::value),
                        HashTables.hashed(dyes, Integer::intValue)));
        return new Garment(name, id, new WeenieClassId(weenie));
    }

    private DataId shades(int... numbers) {
        var id = new DataId(0x0F007000 + numbers[0]);
        records.replace(
                id, new PaletteSet(id, IntStream.of(numbers).mapToObj(this::addPalette).toList()));
        return id;
    }

    private DataId addPalette(int number) {
        records.replace(
                palette(number),
                new Palette(
                        palette(number),
                        Collections.nCopies(
                                2048,
                                0xFF000000 | COLORS.getOrDefault(number, 0x804000 + number))));
        return palette(number);
    }

    private static Physique.HairStyle hair(int head, int texture, boolean bald) {
        return new Physique.HairStyle(
                ICON,
                bald,
                DataId.NONE,
                new ObjDesc(
                        DataId.NONE,
                        List.of(),
                        texture(0, texture).textures(),
                        List.of(new ObjDesc.Part(HEAD, head(head)))));
    }

    private static ObjDesc wholeBody() {
        return new ObjDesc(
                DataId.NONE,
                List.of(),
                List.of(),
                List.of(new ObjDesc.Part(0, head(8)), new ObjDesc.Part(1, head(9))));
    }

    private static List<Physique.Feature> features(int first) {
        return IntStream.of(1, 2, 3)
                .mapToObj(number -> new Physique.Feature(ICON, texture(first, number)))
                .toList();
    }

    private static ObjDesc texture(int first, int number) {
        var swap =
                new ObjDesc.Texture(
                        HEAD,
                        new DataId(0x05007000 + first),
                        new DataId(0x05007000 + first + number));
        return new ObjDesc(DataId.NONE, List.of(), List.of(swap), List.of());
    }

    private static CharGen.StartArea town(String name, int cell) {
        return new CharGen.StartArea(
                name,
                List.of(
                        new Position(
                                new CellId(cell), new Vector3(84, 7, 94), Quaternion.IDENTITY)));
    }

    private static SkillTable.Row skill(String name, int trained, int specialized) {
        return new SkillTable.Row(
                "",
                name,
                ICON,
                trained,
                specialized,
                2,
                true,
                1,
                new Formula(0, 1, 0, 1, Attribute.FOCUS, Attribute.NONE),
                0,
                0,
                1);
    }
}
