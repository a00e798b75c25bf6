package org.ispar.practice.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.practice.assets.BuiltDats.DATS;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.wire.IgnoringFieldSink;
import org.ispar.core.wire.WireReader;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.RecordType;
import org.ispar.dat.record.Records;
import org.ispar.dat.record.clothing.ClothingTable;
import org.ispar.dat.record.effect.PhysicsScriptTable;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.practice.assets.catalogue.Dye;
import org.ispar.practice.assets.catalogue.Garment;
import org.ispar.practice.assets.catalogue.Outfit;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.assets.paint.Paint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PracticeRecordsTest {
    @ParameterizedTest
    @CsvSource({"PORTAL, 1024, 1, 0", "CELL, 256, 2, 1", "LANGUAGE, 1024, 3, 1"})
    void eachFileHasRetailsHeaderAndBlockSize(FileKind kind, int blockSize, int dataSet, int subset)
            throws IOException {
        var bytes = Files.readAllBytes(BuiltDats.FOLDER.resolve(kind.fileName()));
        var header = new WireReader(Arrays.copyOfRange(bytes, 0x140, 0x154));

        assertThat(header.list(5, 4, WireReader::i32))
                .containsExactly(0x5442, blockSize, bytes.length, dataSet, subset);
        assertThat(bytes.length % blockSize).isZero();
    }

    @Test
    void everyRecordIsInARetailRangeAndReadsBackToItsLastByte() {
        for (var file : DATS.files()) {
            file.forEach(entry -> {
                var type = RecordType.of(file.kind(), entry.id());
                var in = new WireReader(file.read(entry));

                Records.read(type, in);

                assertThat(in.remaining()).as("unread bytes of %s", entry.id()).isZero();
                if (file.kind() == FileKind.PORTAL && type != RecordType.ITERATION) {
                    assertThat(entry.id().value() & 0x00FF0000)
                            .as("%s needs only 16 bits", entry.id())
                            .isZero();
                }
            });
        }
    }

    @Test
    void everyIdThatARecordNamesExistsAndEveryNumberIsFinite() {
        var named = new Mentions();
        for (var kind : PracticeDats.FILES) {
            BuiltDats.ids(kind).forEach(id -> Records.describe(named, DATS.lookUp(kind, id)));
        }
        named.ids.remove(DataId.NONE);

        assertThat(named.ids).hasSizeGreaterThan(1000);
        BuiltDats.ids(FileKind.PORTAL).forEach(named.ids::remove);
        assertThat(named.ids).isEmpty();
        assertThat(named.allFinite).isTrue();
    }

    @Test
    void everyIdOfTheCatalogueExists() {
        var wanted =
                new HashSet<>(
                        Set.of(
                                PracticeModel.PALETTE,
                                PracticeModel.SCRIPT_TABLE,
                                PracticeModel.ICON_OVERLAY,
                                PracticeModel.ICON_UNDERLAY));
        for (var look : PracticeModel.values()) {
            wanted.addAll(
                    Arrays.asList(
                            look.setup(), look.icon(), look.motionTable(), look.soundTable()));
        }
        wanted.remove(DataId.NONE);

        assertThat(BuiltDats.ids(FileKind.PORTAL)).containsAll(wanted);
    }

    @ParameterizedTest
    @EnumSource
    void aGarmentsClothingTableSaysWhatTheCatalogueSays(Garment garment) {
        var table = DATS.get(ClothingTable.class, garment.clothingTable());
        var worn = Outfit.ofHuman(Dye.TAN_SKIN, Dye.BLACK, Map.of(garment, Dye.GREEN));
        var green = table.dyes().find(Dye.GREEN.template());

        assertThat(table.fits().find(PracticeModel.HUMAN.setup()).parts())
                .map(part -> new Outfit.Swap(part.part(), part.gfxObj()))
                .containsExactlyInAnyOrderElementsOf(worn.swaps());
        assertThat(green.icon()).isEqualTo(garment.icon(Dye.GREEN));
        assertThat(green.shades().getFirst().ranges())
                .containsExactly(new ClothingTable.Range(8 * worn.ranges().getLast().offset(), 8));
        assertThat(Paint.valueOf(garment.name()).range()).isEqualTo(garment.paletteRange());
    }

    @ParameterizedTest
    @EnumSource
    void aSpellsRowSaysWhatTheCatalogueSays(PracticeSpell spell) {
        var row = DATS.get(SpellTable.class, SpellTable.ID).spells().find(spell.id());
        var script =
                DATS.get(PhysicsScriptTable.class, PracticeModel.SCRIPT_TABLE)
                        .pick(PlayScript.of(spell.targetScript()), 1);

        assertThat(row.name()).isEqualTo(spell.title());
        assertThat(row.baseMana()).isEqualTo(spell.mana());
        assertThat(row.formula()).hasSize(5).startsWith(1);
        assertThat(script.isNone()).isEqualTo(spell.targetScript() == 0);
    }

    /** Gathers the data ids among a record's fields. */
    private static final class Mentions extends IgnoringFieldSink {
        final Set<DataId> ids = new HashSet<>();
        boolean allFinite = true;

        @Override
        public void identity(Object value) {
            if (value instanceof DataId id) {
                ids.add(id);
            }
        }

        @Override
        public void single(float value) {
            real(value);
        }

        @Override
        public void real(double value) {
            allFinite &= Double.isFinite(value);
        }
    }
}
