package org.ispar.dat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.dat.TestDats.DATS;
import static org.ispar.dat.TestDats.FIGURE;
import static org.ispar.dat.TestDats.id;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.dat.container.DatException;
import org.ispar.dat.container.DatFile;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.Iteration;
import org.ispar.dat.record.RecordType;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.dat.record.land.Region;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DatsTest {
    @Test
    void everyRecordIsListedAndExtractsToItsHash() {
        var listed = new ArrayList<String>();
        for (var file : DATS.files()) {
            file.forEach(entry ->
                    listed.add(
                            String.join(
                                    " ",
                                    file.kind().toString(),
                                    entry.id().toString(),
                                    RecordType.of(file.kind(), entry.id()).toString(),
                                    Long.toString(file.sizeOf(entry)),
                                    TestDats.sha256(
                                            TestDats.extract(DATS, file.kind(), entry.id())))));
        }

        var expected =
                TestDats.rows("records.tsv").stream()
                        .map(row -> String.join(" ", row.values()))
                        .toList();
        assertThat(listed).hasSize(4210).isEqualTo(expected);
    }

    @Test
    void eachFileTellsItsIteration() {
        assertThat(Arrays.stream(FileKind.values()).map(DATS::iteration))
                .containsExactly(
                        Iteration.upTo(37),
                        Iteration.upTo(21),
                        Iteration.upTo(5),
                        Iteration.upTo(9));
    }

    @Test
    void aLookUpGivesNothingForAnIdThatIsAbsentOrOfAnotherType() {
        assertThat(DATS.find(Setup.class, FIGURE))
                .isNotNull()
                .isSameAs(DATS.find(Setup.class, FIGURE));
        assertThat(DATS.find(GfxObj.class, FIGURE)).isNull();
        assertThat(DATS.find(Setup.class, id(0x0200FFFF))).isNull();
        assertThat(DATS.find(Setup.class, DataId.NONE)).isNull();
        assertThat(DATS.envCell(new CellId(0xA9B4FFFF))).isNull();
        assertThatThrownBy(() -> DATS.get(GfxObj.class, FIGURE))
                .hasMessageEndingWith("there is no GfxObj 0x02000101");
    }

    @Test
    void threadsShareASmallCacheThatKeepsItsBound() {
        var dats = Dats.open(TestData.dat(""), 50_000);
        var rows = TestDats.rows("records.tsv");

        rows.parallelStream()
                .forEach(row -> {
                    var kind = TestDats.file(row.get("file"));
                    var id = DataId.parse(row.get("id"));
                    assertThat(dats.lookUp(kind, id)).isEqualTo(DATS.lookUp(kind, id));
                });

        assertThat(dats.cachedBytes()).isBetween(1L, 50_000L);
    }

    @Test
    void noOtherRecordEvictsARuleTable() {
        var dats = Dats.open(TestData.dat(""), 1000);
        var spells = dats.get(SpellTable.class, SpellTable.ID);
        var region = dats.get(Region.class, Region.ID);

        dats.require(FileKind.PORTAL).forEach(entry -> dats.lookUp(FileKind.PORTAL, entry.id()));

        assertThat(dats.cachedBytes()).isLessThanOrEqualTo(1000);
        assertThat(dats.get(SpellTable.class, SpellTable.ID)).isSameAs(spells);
        assertThat(dats.get(Region.class, Region.ID)).isSameAs(region);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileFromBefore2005IsToldApartFromADamagedOne(@TempDir Path folder) throws IOException {
        var header = new byte[1024];
        header[0x12C] = 0x42;
        header[0x12D] = 0x54;
        Files.write(folder.resolve("client_portal.dat"), header);

        assertThatThrownBy(() -> Dats.open(folder)).hasMessageContaining("before June 2005");
    }

    // Windows won't delete a file that is still mapped.
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void filesAreFoundInAnyLetterCaseAndAnyLanguage(@TempDir Path folder) throws IOException {
        Files.copy(TestData.dat("client_portal.dat"), folder.resolve("CLIENT_Portal.DAT"));
        Files.copy(
                TestData.dat("client_local_English.dat"),
                folder.resolve("Client_Local_Deutsch.dat"));

        var dats = Dats.open(folder);

        assertThat(dats.files())
                .extracting(DatFile::kind)
                .containsExactly(FileKind.PORTAL, FileKind.LANGUAGE);
        assertThat(dats.iteration(FileKind.CELL)).isNull();
        assertThatThrownBy(dats::requireWorld)
                .hasMessageContaining("there is no client_cell_1.dat");
    }

    @Test
    void aFolderThatIsMissingEmptyOrAFileIsNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> Dats.open(folder.resolve("nowhere")))
                .isInstanceOf(DatException.class)
                .hasMessageContaining("nowhere: no such folder");
        assertThatThrownBy(() -> Dats.open(folder))
                .hasMessageContainingAll(folder.toString(), "client_portal.dat");
        assertThatThrownBy(() -> Dats.open(TestData.dat("client_portal.dat")))
                .hasMessageContaining("not a folder");
    }

    @Test
    void anEmptyFileOrAFolderInItsPlaceIsNamed(@TempDir Path folder) throws IOException {
        var portal = Files.createFile(folder.resolve("client_portal.dat"));
        assertThatThrownBy(() -> Dats.open(folder))
                .hasMessageContaining("client_portal.dat: too short");

        Files.delete(portal);
        Files.createDirectory(portal);
        assertThatThrownBy(() -> Dats.open(folder))
                .hasMessageContaining("client_portal.dat: not a regular file");
    }
}
