package org.ispar.cli.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.export.MadeCapture.DYNAMIC;
import static org.ispar.cli.export.MadeCapture.FIXED;
import static org.ispar.cli.export.MadeCapture.PLAYER;
import static org.ispar.cli.export.MadeCapture.appraisal;
import static org.ispar.cli.export.MadeCapture.at;
import static org.ispar.cli.export.MadeCapture.thing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.UiEffects;
import org.ispar.core.wire.Table;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.appraisal.CreatureProfile;
import org.ispar.protocol.message.appraisal.CreatureProfileBuilder;
import org.ispar.protocol.message.appraisal.CreatureStats;
import org.ispar.protocol.message.vendor.Ware;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportMergingTest {
    @TempDir Path folder;

    @Test
    void aFixedGuidIsOneSpawnWhereItWasFirstSeen() throws IOException {
        var guard = thing(5, "Guard").itemType(ItemType.CREATURE);
        save("a", "2017-01-20", new MadeCapture().create(FIXED, guard, at(30)));
        var early =
                save(
                        "b",
                        "2017-01-10",
                        new MadeCapture()
                                .create(FIXED, guard, at(10))
                                .create(FIXED, guard, at(20)));

        var export = export();

        assertThat(
                        export.rows(
                                "spawns", "guid", "wcid", "cell", "x", "y", "z", "qw", "qz",
                                "capture", "date"))
                .containsExactly(
                        "0x7A9B4001|5|0xA9B40001|10|2|3|0.6|0.8|"
                                + early
                                + "|2017-01-10T12:00:00.000Z");
        assertThat(export.rows("weenies", "wcid", "setup", "instances"))
                .containsExactly("5|0x02000001|2");
        assertThat(export.rows("conflicts", "value")).isEmpty();
    }

    @Test
    void anotherGuidIsANewSpawnWithAnotherClassOrLandblock() throws IOException {
        save("a", "2017-01-10", new MadeCapture().create(DYNAMIC, thing(5, "Rat"), at(1)));
        save("b", "2017-01-11", new MadeCapture().create(DYNAMIC, thing(5, "Rat"), at(2)));
        save("c", "2017-01-12", new MadeCapture().create(DYNAMIC, thing(6, "Cow"), at(3)));
        save(
                "d",
                "2017-01-13",
                new MadeCapture().create(DYNAMIC, thing(5, "Rat"), at(0x1234_0001, 4)));

        assertThat(export().rows("spawns", "name", "x", "fixed"))
                .containsExactly("Rat|1|false", "Cow|3|false", "Rat|4|false");
    }

    @Test
    void theMostCommonValueWinsThenTheLatestAndAllAreListed() throws IOException {
        save(
                "a",
                "2017-01-10",
                new MadeCapture().create(FIXED, thing(5, "Sign").value(1).burden(7), at(1)));
        save("b", "2017-01-11", new MadeCapture().create(FIXED, thing(5, "Sign").value(1), at(1)));
        save(
                "c",
                "2017-01-12",
                new MadeCapture().create(FIXED, thing(5, "Sign").value(2).burden(8), at(9)));

        var export = export();

        assertThat(export.rows("weenies", "value", "encumbranceVal", "conflicts"))
                .containsExactly("1|8|2");
        assertThat(export.rows("conflicts", "property", "value", "instances", "chosen"))
                .containsExactly(
                        "int.encumbranceVal|8|1|true",
                        "int.encumbranceVal|7|1|false",
                        "int.value|1|2|true",
                        "int.value|2|1|false",
                        "spawn|5 0xA9B40001 1 2 3 0.6 0 0 0.8|2|true",
                        "spawn|5 0xA9B40001 9 2 3 0.6 0 0 0.8|1|false");
        assertThat(export.run().out()).contains("conflicts 3");
    }

    @Test
    void whatLootRolledIsKeptApartFromItsClass() throws IOException {
        save(
                "a",
                "2017-01-10",
                new MadeCapture()
                        .carry(
                                DYNAMIC,
                                thing(5, "Ken")
                                        .value(9000)
                                        .workmanship(7f)
                                        .validLocations(EquipMask.of(1)))
                        .event(
                                appraisal(DYNAMIC)
                                        .ints(Table.of(8, Map.of(IntProperty.ARMOR_LEVEL, 283)))
                                        .build())
                        .carry(DYNAMIC + 1, thing(5, "Ken").value(4000).workmanship(3f))
                        .carry(DYNAMIC + 2, thing(5, "Ken").value(340)));

        var export = export();

        assertThat(export.rows("properties", "property", "value"))
                .contains("int.value|340", "int.validLocations|1")
                .noneMatch(row -> row.contains("armorLevel"));
        assertThat(export.rows("rolled", "property", "instances", "least", "most"))
                .contains("int.value|2|4000|9000", "int.armorLevel|1|283|283");
        assertThat(export.rows("conflicts", "value")).isEmpty();
    }

    @Test
    void stacksContentsAndWearDoNotChangeAClass() throws IOException {
        save(
                "a",
                "2017-01-10",
                new MadeCapture()
                        .carry(
                                DYNAMIC,
                                thing(1, "Arrow")
                                        .stackSize(30)
                                        .maxStackSize(100)
                                        .value(60)
                                        .burden(150))
                        .carry(
                                DYNAMIC + 1,
                                thing(2, "Pack").itemsCapacity(24).value(5000).burden(900))
                        .carry(
                                DYNAMIC + 2,
                                thing(3, "Kit").structure(24).maxStructure(25).value(48))
                        .carry(
                                DYNAMIC + 3,
                                thing(3, "Kit").structure(25).maxStructure(25).value(50)));

        var export = export();

        assertThat(export.rows("weenies", "name", "value", "encumbranceVal", "conflicts"))
                .containsExactly("Arrow|2|5|0", "Pack|||0", "Kit|50||0");
    }

    @Test
    void whatFewInstancesGainedIsNotTheClasss() throws IOException {
        save(
                "a",
                "2017-01-10",
                new MadeCapture()
                        .carry(DYNAMIC, thing(1, "Stone").effects(UiEffects.of(1)))
                        .carry(DYNAMIC + 1, thing(1, "Stone"))
                        .carry(DYNAMIC + 2, thing(1, "Stone")));

        var export = export();

        assertThat(export.rows("properties", "property")).doesNotContain("int.uiEffects");
        assertThat(export.rows("rolled", "property")).containsExactly("int.uiEffects");
    }

    @Test
    void aPropertyWithEndlessValuesKeepsOnlyItsRange() throws IOException {
        var capture = new MadeCapture();
        for (int i = 1; i <= 100; i++) {
            capture.carry(DYNAMIC + i, thing(1, "Note").value(i));
        }
        save("a", "2017-01-10", capture);

        var export = export();

        assertThat(export.rows("weenies", "value")).containsExactly("");
        assertThat(export.rows("rolled", "property", "instances", "least", "most"))
                .containsExactly("int.value|100|1|100");
    }

    @Test
    void aCreaturesAppraisalCountsOnlyWithoutSpellsOnIt() throws IOException {
        var weakened = new CreatureProfile.Highlights(CreatureStats.ENDURANCE, CreatureStats.of(0));
        save(
                "a",
                "2017-01-10",
                new MadeCapture()
                        .create(DYNAMIC, thing(7, "Drudge"), at(1))
                        .event(creature(DYNAMIC, 20, weakened))
                        .event(creature(DYNAMIC, 55, null))
                        .event(creature(DYNAMIC, 55, null)));

        assertThat(
                        export().rows(
                                        "creatures",
                                        "name",
                                        "level",
                                        "endurance",
                                        "maxHealth",
                                        "appraised"))
                .containsExactly("Drudge|8|55|40|1");
        assertThat(
                        export("--format", "sql")
                                .inserted("weenies.sql", "weenie_properties_attribute_2nd"))
                .containsExactly("7, 1, 12, 0, 0, 40", "7, 3, 25, 0, 0, 80", "7, 5, 10, 0, 0, 70");
    }

    @Test
    void playersAndTheirNamesAreLeftOut() throws IOException {
        var owner = new ObjectGuid(PLAYER);
        save(
                "a",
                "2017-01-10",
                new MadeCapture()
                        .create(PLAYER, thing(1, "Zebedee").objectFlags(ObjectFlags.PLAYER), at(1))
                        .event(creature(PLAYER, 10, null))
                        .create(
                                DYNAMIC,
                                thing(21, "Corpse of Zebedee").objectFlags(ObjectFlags.CORPSE),
                                at(2))
                        .event(text(DYNAMIC, StringProperty.LONG_DESC, "Killed by Zebedee."))
                        .create(DYNAMIC + 1, thing(30, "Zebedee's Wisp").petOwner(owner), at(3))
                        .create(FIXED, thing(31, "Zebedee's Cottage").houseOwner(owner), at(4))
                        .event(text(FIXED, StringProperty.LONG_DESC, "Owned by Zebedee"))
                        .carry(DYNAMIC + 2, thing(32, "Sword"))
                        .event(text(DYNAMIC + 2, StringProperty.SCRIBE_NAME, "Zebedee"))
                        .create(DYNAMIC + 2, thing(32, "Sword"), at(5)));

        var export = export();

        assertThat(export.rows("weenies", "name"))
                .containsExactly("Corpse", "Wisp", "Cottage", "Sword");
        assertThat(export.rows("spawns", "name")).containsExactly("Cottage");
        assertThat(export.files().values()).noneMatch(text -> text.contains("Zebedee"));
        assertThat(export("--format", "sql").files().values())
                .noneMatch(text -> text.contains("Zebedee"));
    }

    @Test
    void aVendorHasItsRatesAndOnlyItsOwnGoodsReachTheDatabase() throws IOException {
        save(
                "a",
                "2017-01-10",
                grocer().shop(FIXED, ware(1, "Cheese", Ware.UNLIMITED), ware(2, "Old Boot", 1)));

        assertThat(
                        export().rows(
                                        "vendors",
                                        "vendorWcid",
                                        "buyRate",
                                        "sellRate",
                                        "name",
                                        "stock",
                                        "value"))
                .containsExactly("9|0.9|1.35|Cheese|-1|15", "9|0.9|1.35|Old Boot|1|15");
        assertThat(
                        export("--format", "sql")
                                .inserted("weenies.sql", "weenie_properties_create_list"))
                .containsExactly("9, 4, 1, -1, 0, 0, False");
        assertThat(export("--regex", "^chee").rows("vendors", "vendorName", "name"))
                .containsExactly("Grocer|Cheese");
    }

    @Test
    void aCaptureThatStartsLateLearnsAFixedGuidsClassFromAnother() throws IOException {
        save(
                "late",
                "2017-01-10",
                new MadeCapture()
                        .shop(FIXED, ware(1, "Cheese", Ware.UNLIMITED))
                        .event(creature(FIXED, 55, null)));

        assertThat(export().rows("vendors", "vendorWcid", "vendorName", "name"))
                .containsExactly("|0x7A9B4001|Cheese");

        save("whole", "2017-01-11", grocer());

        assertThat(export().rows("vendors", "vendorWcid", "vendorName", "name"))
                .containsExactly("9|Grocer|Cheese");
        assertThat(export().rows("creatures", "name", "level")).containsExactly("Grocer|8");
    }

    @Test
    void filtersChooseByClassLandblockDateAndPattern() throws IOException {
        save(
                "a",
                "2017-01-10",
                new MadeCapture()
                        .create(DYNAMIC, thing(5, "Rat"), at(1))
                        .create(DYNAMIC + 1, thing(6, "Cow"), at(0x1234_0001, 1))
                        .event(creature(DYNAMIC + 1, 55, null)));
        save("b", "2017-01-20", new MadeCapture().create(DYNAMIC, thing(7, "Rabbit"), at(1)));

        assertThat(names("--class", "5,7")).containsExactly("Rat", "Rabbit");
        assertThat(names("--landblock", "0x1234")).containsExactly("Cow");
        assertThat(names("--since", "2017-01-11")).containsExactly("Rabbit");
        assertThat(names("--since", "2017-01-10T07:00:02-05:00", "--before", "2017-01-20T12:00"))
                .containsExactly("Cow");
        assertThat(names("--regex", "^ra.$", "--landblock", "a9b4")).containsExactly("Rat");
        assertThat(export("--class", 6).rows("spawns", "name")).containsExactly("Cow");
        assertThat(export("--class", 99).run().err()).contains("no object matches");
    }

    @Test
    void theOrderOfTheFilesAndTheThreadsMakeNoDifference() throws IOException {
        var captures = RecordedSession.all().stream().map(RecordedSession::capture).toList();

        var forwards =
                Exported.into(
                        folder, Stream.concat(captures.stream(), Stream.of("--jobs=1")).toArray());
        var backwards =
                Exported.into(
                        folder,
                        Stream.concat(captures.reversed().stream(), Stream.of("--jobs=4"))
                                .toArray());

        assertThat(forwards.rows("vendors", "vendorName", "name", "stock"))
                .contains("Provisioner|Arrow|-1", "Provisioner|Yew Bow|1");
        assertThat(forwards.rows("conflicts", "name", "property")).isEmpty();
        assertThat(backwards.files()).isEqualTo(forwards.files());
    }

    private static MadeCapture grocer() {
        return new MadeCapture()
                .create(
                        FIXED,
                        thing(9, "Grocer")
                                .itemType(ItemType.CREATURE)
                                .objectFlags(ObjectFlags.VENDOR),
                        at(1));
    }

    private static Ware ware(int wcid, String name, int amount) {
        return new Ware(
                amount, new ObjectGuid(DYNAMIC + wcid), thing(wcid, name).value(15).build());
    }

    private static AppraisalResult text(int guid, StringProperty key, String text) {
        return appraisal(guid).strings(Table.of(8, Map.of(key, text))).build();
    }

    private static AppraisalResult creature(
            int guid, int endurance, CreatureProfile.@Nullable Highlights spells) {
        var profile =
                new CreatureProfileBuilder()
                        .health(3)
                        .maxHealth(40)
                        .highlights(spells)
                        .attributes(
                                new CreatureProfile.Attributes(
                                        10, endurance, 30, 40, 50, 60, 1, 2, 80, 70));
        return appraisal(guid)
                .ints(Table.of(8, Map.of(IntProperty.LEVEL, 8)))
                .creature(profile.build())
                .build();
    }

    private Path save(String name, String date, MadeCapture capture) throws IOException {
        return capture.save(
                Files.createDirectories(folder.resolve("in")).resolve(name + ".pcapng"), date);
    }

    private Exported export(Object... flags) throws IOException {
        return Exported.into(
                folder, Stream.concat(Stream.of(folder.resolve("in")), Stream.of(flags)).toArray());
    }

    private List<String> names(Object... flags) throws IOException {
        return export(flags).rows("weenies", "name");
    }
}
