package org.ispar.system.actions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.client.contracts.ContractActions;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.titles.TitleActions;
import org.ispar.core.identity.ContractId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.TitleId;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.RecordType;
import org.ispar.dat.record.Records;
import org.ispar.dat.record.table.ContractTable;
import org.ispar.dat.record.table.StringTable;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.RecordSet;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The words of contracts and titles, from tables that are laid out here as ACE reads them. */
class DatTextsTest {
    @TempDir Path folder;

    @Test
    void aContractAndATitleAreNamed() throws IOException {
        var contracts = new WireWriter().i32(0x0E00001D).u16(1).u16(32).i32(7).i32(1).i32(7);
        Stream.of("An Errand", "Count the sheep.", "%d/10 Sheep", "Tam", "", "", "", "", "", "", "")
                .forEach(contracts::string);
        for (int cell : new int[] {0xA9B40019, 0, 0}) {
            contracts.i32(cell).f32(84).f32(7).f32(94).f32(1).f32(0).f32(0).f32(0);
        }
        var keys =
                new WireWriter()
                        .i32(0x22000041)
                        .i32(0)
                        .u8(1)
                        .u8(1)
                        .i32(12)
                        .u8(3)
                        .bytes("ID_".getBytes(StandardCharsets.US_ASCII));
        var records = new RecordSet();
        records.add(
                ContractTable.ID,
                _ -> Records.read(RecordType.CONTRACT_TABLE, new WireReader(contracts.toArray())));
        records.add(
                new DataId(0x22000041),
                _ -> Records.read(RecordType.ENUM_MAPPER, new WireReader(keys.toArray())));
        var words = new StringTable.Text(new DataId(0), List.of("Shepherd"), List.of(), false);
        records.add(
                new DataId(0x2300000E),
                id -> new StringTable(id, 1, HashTables.hashed(Map.of(0x4D9F, words), key -> key)));
        for (var kind : List.of(FileKind.PORTAL, FileKind.CELL, FileKind.LANGUAGE)) {
            records.write(kind, folder.resolve(kind.fileName()));
        }
        var files = Optional.of(GameFiles.open(folder, Assertions::fail));

        var errand = new ContractActions(null, files).describe(new ContractId(7)).orElseThrow();

        assertThat(errand.name()).isEqualTo("An Errand");
        assertThat(errand.progress(3)).contains("3/10 Sheep");
        assertThat(errand.start().map(MapCoordinates::of).orElseThrow())
                .hasToString("42.1N, 33.6E");
        assertThat(List.of(errand.endNpc(), errand.area())).allMatch(Optional::isEmpty);
        assertThat(new TitleActions(null, files).name(new TitleId(12))).contains("Shepherd");
        assertThat(new TitleActions(null, files).name(new TitleId(13))).isEmpty();
    }
}
