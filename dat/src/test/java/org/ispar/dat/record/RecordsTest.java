package org.ispar.dat.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.dat.TestDats.DATS;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.wire.LittleEndian;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.WireException;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.dat.TestDats;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.effect.PhysicsScriptTable;
import org.ispar.dat.record.table.Formula;
import org.ispar.dat.record.table.VitalTable;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecordsTest {
    static Stream<String> expectedFiles() throws IOException {
        var folder = TestData.dat("expected");
        try (var paths = Files.walk(folder)) {
            var names =
                    paths.filter(Files::isRegularFile)
                            .map(path -> path.getParent().getFileName() + "/" + path.getFileName())
                            .sorted()
                            .toList();
            assertThat(names).hasSize(210);
            return names.stream();
        }
    }

    @ParameterizedTest
    @MethodSource("expectedFiles")
    void aRecordHasEveryValueThatAceRead(String name) {
        var kind = TestDats.file(name.substring(0, name.indexOf('/')));
        var id = DataId.parse(name.substring(name.indexOf('/') + 1, name.indexOf('.')));

        new AceComparison(id)
                .compare(
                        name,
                        TestData.json(TestData.dat("expected/" + name)),
                        DATS.lookUp(kind, id));
    }

    @Test
    void everyRecordIsReadToItsLastByteAndWritesBackTheSame() {
        for (var file : DATS.files()) {
            file.forEach(entry -> {
                var bytes = file.read(entry);
                var in = new WireReader(bytes);

                var record = Records.read(RecordType.of(file.kind(), entry.id()), in);

                assertThat(in.remaining()).as("unread in %s", entry.id()).isZero();
                assertThat(Records.encode(record)).as("%s", entry.id()).isEqualTo(bytes);
            });
        }
    }

    @Test
    void aRecordWithBytesChangedOrCutOffIsReadOrRefusedButNothingElse() {
        var random = new Random(5);
        int refused = 0;
        for (var row : TestDats.rows("notes.tsv")) {
            var kind = TestDats.file(row.get("file"));
            var id = DataId.parse(row.get("id"));
            var whole = TestDats.extract(DATS, kind, id);
            for (int round = 0; round < 40; round++) {
                var bytes =
                        Arrays.copyOf(
                                whole, round < 4 ? random.nextInt(2, whole.length) : whole.length);
                LittleEndian.putU16(bytes, random.nextInt(bytes.length - 1), random.nextInt());
                try {
                    Records.read(RecordType.of(kind, id), new WireReader(bytes));
                } catch (WireException e) {
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(1000);
    }

    @Test
    void aTreeThatNestsWithoutEndIsRefused() {
        var out = new WireWriter().i32(0x01000001).i32(1).u8(0).i32(1).i32(0).u8(0);
        for (int depth = 0; depth < 20_000; depth++) {
            out.narrowText("nnPB").vector(Vector3.ZERO).f32(0);
        }

        assertThatThrownBy(() -> Records.read(RecordType.GFX_OBJ, new WireReader(out.toArray())))
                .isInstanceOf(WireException.class)
                .hasMessageContaining("nested");
    }

    @Test
    void anIterationMayHoldLonePatchesBetweenItsRuns() {
        var iteration = new Iteration(6, List.of(-3, 1, 7, -2, 10));

        assertThat(Records.read(RecordType.ITERATION, new WireReader(Records.encode(iteration))))
                .isEqualTo(iteration);
    }

    @Test
    void anIdOfAnyKindHasAType() {
        assertThat(RecordType.of(FileKind.PORTAL, new DataId(0x40000001)))
                .isEqualTo(RecordType.FONT)
                .matches(type -> !type.hasLayout());
        assertThat(RecordType.of(FileKind.PORTAL, new DataId(0x0000FFFF)))
                .isEqualTo(RecordType.UNKNOWN);
        assertThat(RecordType.of(FileKind.PORTAL, new DataId(0x90000000)))
                .isEqualTo(RecordType.UNKNOWN);
        assertThat(RecordType.of(FileKind.CELL, new DataId(0x01000101)))
                .isEqualTo(RecordType.ENV_CELL);
        assertThat(RecordType.of(FileKind.CELL, new DataId(0xA9B40001)))
                .isEqualTo(RecordType.UNKNOWN);
    }

    @Test
    void aFormulaRoundsToTheNearest() {
        var attributes = Map.of(Attribute.ENDURANCE, 45, Attribute.FOCUS, 100, Attribute.SELF, 61);
        var vitals = DATS.get(VitalTable.class, VitalTable.ID);

        assertThat(vitals.health().apply(attributes::get)).isEqualTo(23);
        assertThat(vitals.stamina().apply(attributes::get)).isEqualTo(45);
        assertThat(vitals.mana().apply(attributes::get)).isEqualTo(61);
        assertThat(new Formula(5, 1, 1, 4, Attribute.FOCUS, Attribute.SELF).apply(attributes::get))
                .isEqualTo(42);
        assertThat(new Formula(0, 0, 0, 0, Attribute.NONE, Attribute.NONE).apply(attributes::get))
                .isZero();
    }

    @Test
    void anEffectPicksTheFirstScriptThatServesItsIntensity() {
        var choices =
                new PhysicsScriptTable.Choices(
                        List.of(
                                new PhysicsScriptTable.Choice(0.5f, new DataId(1)),
                                new PhysicsScriptTable.Choice(1, new DataId(2))));
        var table =
                new PhysicsScriptTable(DataId.NONE, Table.of(0, Map.of(PlayScript.of(4), choices)));

        assertThat(table.pick(PlayScript.of(4), 0.5f)).isEqualTo(new DataId(1));
        assertThat(table.pick(PlayScript.of(4), 0.6f)).isEqualTo(new DataId(2));
        assertThat(table.pick(PlayScript.of(5), 0.6f)).isEqualTo(DataId.NONE);
    }
}
