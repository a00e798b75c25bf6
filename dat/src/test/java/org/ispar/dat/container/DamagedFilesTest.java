package org.ispar.dat.container;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.dat.TestDats.id;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.LittleEndian;
import org.ispar.dat.Dats;
import org.ispar.dat.TestDats;
import org.ispar.dat.image.Textures;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cases of {@code damaged/cases.tsv}. */
class DamagedFilesTest {
    /** Far below any size that the damaged files claim, and above what loading classes takes. */
    private static final long LITTLE_MEMORY = 16 << 20;

    @ParameterizedTest
    @CsvSource({
        "cut-off, shorter than its header claims",
        "cut-in-header, too short",
        "wrong-magic, not a DAT file",
        "wrong-file, it is a cell file",
        "zero-block-size, block size is impossible",
        "absurd-node-count, claims 268435456 entries"
    })
    void openingFailsAndNamesTheFileAndTheCause(String folder, String cause) {
        assertFails(() -> open(folder), cause);
    }

    @Test
    void aLoopInTheTreeFailsTheListingAndTheLookUpsThatMeetIt() {
        var dats = open("tree-loop");

        assertFails(() -> dats.require(FileKind.PORTAL).forEach(_ -> {}), "loop");
        assertFails(() -> dats.lookUp(FileKind.PORTAL, id(0x0800107B)), "loop", "0x0800107B");
    }

    @ParameterizedTest
    @CsvSource({
        "block-loop, 0x06007613, has a loop",
        "short-chain, 0x06007613, ends after 2 of 5 blocks",
        "absurd-size, 0x06007613, size of 2147483632 bytes is impossible",
        "offset-outside, 0x01000110, outside the file"
    })
    void aRecordThatCannotBeExtractedCostsOnlyItself(String folder, String id, String cause) {
        var dats = open(folder);

        assertFails(() -> TestDats.extract(dats, FileKind.PORTAL, DataId.parse(id)), id, cause);
        assertAllReadBut(dats, id);
    }

    @Test
    void aRecordWithAnAbsurdCountExtractsButDoesNotDecode() {
        var dats = open("corrupt-record");

        assertThat(TestDats.extract(dats, FileKind.PORTAL, id(0x01000110))).hasSize(1427);
        for (int time = 0; time < 2; time++) {
            assertFails(
                    () -> dats.get(GfxObj.class, id(0x01000110)),
                    "0x01000110",
                    "vertices",
                    "2147483647");
        }
        assertAllReadBut(dats, "0x01000110");
    }

    @Test
    void anImageOfAbsurdSizeExtractsButMakesNoPixels() {
        var dats = open("absurd-image");

        assertThat(TestDats.extract(dats, FileKind.PORTAL, id(0x06007607))).isNotEmpty();
        assertFails(() -> new Textures(dats).image(id(0x06007607)), "0x06007607", "65536 by 65536");
        assertAllReadBut(dats, "0x06007607");
    }

    @ParameterizedTest
    @ValueSource(strings = {"intact", "compressed"})
    void everyRecordOfAWholeFileReads(String folder) {
        assertAllReadBut(open(folder), "");
    }

    @Test
    void aCompressedRecordMustUnpackToJustTheSizeThatItClaims() throws IOException, Damage {
        var packed = new ByteArrayOutputStream();
        packed.writeBytes(new byte[4]);
        try (var zlib = new DeflaterOutputStream(packed)) {
            zlib.write(new byte[1000]);
        }
        var stored = packed.toByteArray();

        for (int claimed : new int[] {999, 1001, DatFile.MAX_RECORD_SIZE, -1}) {
            LittleEndian.putInt(stored, 0, claimed);
            assertThatThrownBy(() -> Inflation.inflate(stored, DatFile.MAX_RECORD_SIZE))
                    .isInstanceOf(Damage.class);
        }
        LittleEndian.putInt(stored, 0, 1000);
        assertThat(Inflation.inflate(stored, 1000)).hasSize(1000);
        assertThatThrownBy(() -> Inflation.inflate(Arrays.copyOf(stored, 9), 1000))
                .isInstanceOf(Damage.class);
    }

    private static Dats open(String folder) {
        return Dats.open(TestData.dat("damaged/" + folder));
    }

    private static void assertFails(Runnable work, String... words) {
        long allocated =
                TestDats.allocatedBy(() ->
                        assertThatThrownBy(work::run)
                                .isInstanceOf(DatException.class)
                                .hasMessageContaining("client_portal.dat")
                                .hasMessageContainingAll(words));
        assertThat(allocated).isLessThan(LITTLE_MEMORY);
    }

    private static void assertAllReadBut(Dats dats, String damaged) {
        for (var row : TestDats.rows("damaged/records.tsv")) {
            if (!row.get("id").equals(damaged)) {
                var file = dats.require(TestDats.file(row.get("file")));
                var entry = file.find(DataId.parse(row.get("id")));
                assertThat(TestDats.sha256(file.read(entry))).isEqualTo(row.get("sha256"));
                assertThat(file.sizeOf(entry)).isEqualTo(Long.parseLong(row.get("size")));
                assertThat(dats.lookUp(file.kind(), entry.id())).isNotNull();
            }
        }
    }
}
