package org.ispar.testdats;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.terms.PlayScript;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.Records;
import org.ispar.dat.record.magic.SpellEntry;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.practice.assets.AssetBuilder;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.assets.container.DatWriter;

/** Writes the files. */
public final class OddDats {
    /** As many as retail has. Their ids run from 1, with a gap after every ninth. */
    public static final int SPELLS = 6266;

    private OddDats() {}

    /** With the {@link Exhibit}s and the {@link OddRooms}. */
    public static Path writeSmall(Path folder) throws IOException {
        return write(folder, _ -> {});
    }

    /**
     * With those, the {@link BusyTown}, the {@link ParticleHall} and a spell table of retail's
     * size.
     */
    public static Path writeBusy(Path folder) throws IOException {
        return write(
                folder,
                records -> {
                    BusyTown.addTo(records);
                    ParticleHall.addTo(records);
                    addSpells(records);
                });
    }

    /** The id of one of the {@link #SPELLS}, counted from 0. */
    public static SpellId spell(int index) {
        return new SpellId(1 + index + index / 9);
    }

    private static Path write(Path folder, Consumer<RecordSet> more) throws IOException {
        Files.createDirectories(folder);
        var records = AssetBuilder.build(_ -> {});
        Exhibits.addTo(records);
        OddObjects.addTo(records);
        OddRooms.addTo(records);
        more.accept(records);
        for (var kind : List.of(FileKind.LANGUAGE, FileKind.CELL, FileKind.PORTAL)) {
            records.write(kind, folder.resolve(kind.fileName()));
        }
        var kind = FileKind.HIGH_RESOLUTION;
        try (var writer =
                new DatWriter(folder.resolve(kind.fileName()), kind, RecordSet.ITERATION)) {
            writer.add(OddImages.HIGH_RESOLUTION.id(), Records.encode(OddImages.HIGH_RESOLUTION));
            writer.finish(DataId.NONE);
        }
        return folder;
    }

    private static void addSpells(RecordSet records) {
        var spells = new HashMap<SpellId, SpellEntry>();
        var practice = PracticeSpell.values();
        var casting =
                new SpellEntry.Casting(
                        PlayScript.CREATE,
                        PlayScript.CREATE,
                        PlayScript.CREATE,
                        0,
                        0,
                        0,
                        ItemType.CREATURE,
                        0);
        for (int i = 0; i < SPELLS; i++) {
            var like = practice[i % practice.length];
            var name =
                    "Incantation of "
                            + Integer.toString(i * 7919 % SPELLS, 36)
                            + " Other "
                            + (1 + i % 8);
            spells.put(
                    spell(i),
                    new SpellEntry(
                            name,
                            "Does to its target what its name says, for as long as retail's descriptions are. "
                                    .repeat(2),
                            MagicSchool.of(1 + i % 5),
                            like.icon(),
                            i,
                            0,
                            10 + i % 70,
                            30,
                            0,
                            50,
                            0,
                            1,
                            0,
                            2,
                            spell(i),
                            null,
                            null,
                            List.of(1, 7, 25, 37, 49),
                            casting));
        }
        records.replace(
                SpellTable.ID,
                new SpellTable(
                        SpellTable.ID,
                        HashTables.hashed(spells, SpellId::value),
                        HashTables.hashed(
                                Map.<Integer, SpellTable.EquipmentSet>of(), Integer::intValue)));
    }
}
