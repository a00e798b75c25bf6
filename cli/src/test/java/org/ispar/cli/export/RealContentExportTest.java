package org.ispar.cli.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The expected rows are ACE-World's, as MariaDB gave them from its own SQL files. */
class RealContentExportTest {
    private static final String WEENIES = "weenies.sql";

    @TempDir Path folder;

    private Exported export;

    @BeforeEach
    void exportAllSessions() throws IOException {
        export =
                Exported.into(
                        folder,
                        TestData.realContent("veteran-a.pcapng").getParent(),
                        "--format",
                        "sql");
    }

    @Test
    void classesHaveTheirTypes() throws IOException {
        assertThat(export.inserted(WEENIES, "weenie"))
                .hasSize(496)
                .map(row -> row.replaceAll(", '[^']*'", ""))
                .contains(
                        "7, 10",
                        "143, 20",
                        "273, 9",
                        "412, 19",
                        "629, 28",
                        "710, 12",
                        "921, 1",
                        "2409, 38",
                        "44802, 2",
                        "44895, 10");
        assertThat(export.rows("conflicts", "name", "property")).isEmpty();
    }

    @Test
    void aStackAndAUsedKitAreGivenAsNew() throws IOException {
        assertThat(export.inserted(WEENIES, "weenie_properties_int"))
                .contains(
                        "273, 11, 25000",
                        "273, 12, 1",
                        "273, 15, 1",
                        "273, 19, 1",
                        "629, 19, 50",
                        "629, 91, 25",
                        "629, 92, 25",
                        "412, 93, 8");
    }

    @Test
    void aRobeSeenOnlyAsLootHasNeitherTheValueNorTheArmourThatItRolled() throws IOException {
        assertThat(export.inserted(WEENIES, "weenie_properties_int"))
                .contains("44802, 9, 512")
                .noneMatch(row -> row.startsWith("44802, 19,") || row.startsWith("44802, 28,"));
        assertThat(export.rows("rolled", "wcid", "property", "example"))
                .contains("44802|int.armorLevel|283");
    }

    @Test
    void aCreatureHasItsAttributesAndVitals() throws IOException {
        assertThat(export.inserted(WEENIES, "weenie_properties_attribute"))
                .containsExactly(
                        "44895, 1, 100, 0, 0",
                        "44895, 2, 70, 0, 0",
                        "44895, 3, 80, 0, 0",
                        "44895, 4, 50, 0, 0",
                        "44895, 5, 100, 0, 0",
                        "44895, 6, 60, 0, 0");
        assertThat(export.inserted(WEENIES, "weenie_properties_attribute_2nd"))
                .containsExactly(
                        "44895, 1, 10, 0, 0, 45",
                        "44895, 3, 10, 0, 0, 80",
                        "44895, 5, 10, 0, 0, 70");
    }

    @Test
    void aVendorHasItsRatesAndItsList() throws IOException {
        assertThat(export.inserted(WEENIES, "weenie_properties_float"))
                .contains("710, 37, 0.9", "710, 38, 1.5");
        assertThat(export.inserted(WEENIES, "weenie_properties_create_list"))
                .filteredOn(row -> row.startsWith("710, 4, "))
                .map(row -> Integer.valueOf(row.split(", ")[2]))
                .containsExactly(
                        261, 620, 2453, 2463, 2467, 2471, 4716, 4739, 4746, 8378, 44900, 44902,
                        44907);
    }

    /** That server's ground is flat and has no rooms, so cells and heights are not ACE-World's. */
    @Test
    void aSignpostAndADoorStandWhereTheyShould() throws IOException {
        assertThat(export.inserted("spawns.sql", "landblock_instance"))
                .hasSize(66)
                .map(row -> row.split(", "))
                .map(row -> String.join(" ", row[0], row[1], row[3], row[4], row[6], row[9]))
                .contains(
                        "0x7A9B3001 921 27.8337 173.833 -0.965787 0.259338",
                        "0x7A9B4000 412 84.1029 131.542 -0.707107 -0.707107");
    }
}
