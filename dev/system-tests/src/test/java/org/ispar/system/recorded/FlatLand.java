package org.ispar.system.recorded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.ispar.client.home.UserFolders;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.Table;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.land.LandBlock;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.practice.assets.PracticeDats;
import org.ispar.practice.assets.archive.RecordSet;

/** DAT files with the level ground on which houses and chess were played. */
final class FlatLand {
    static final LandblockId HOME = new LandblockId(0xA9, 0xB4);

    /** The place of 94 m in the Region's heights. */
    private static final int HEIGHT = 47;

    private FlatLand() {}

    /** The plots are cells of {@link #HOME}, each with its house. */
    static Path write(Path folder, Map<CellId, ObjectGuid> plots) throws IOException {
        var records = new RecordSet();
        for (int i = 0; i < 9; i++) {
            var block = new LandblockId(HOME.x() + i / 3 - 1, HOME.y() + i % 3 - 1);
            records.addCell(
                    block.cell(LandBlock.CELL),
                    id ->
                            new LandBlock(
                                    id,
                                    block.equals(HOME),
                                    Collections.nCopies(LandBlock.VERTICES, 0),
                                    Collections.nCopies(LandBlock.VERTICES, HEIGHT)));
        }
        records.addCell(
                HOME.cell(LandBlockInfo.CELL),
                id -> new LandBlockInfo(id, 0, List.of(), 0, 1, List.of(), Table.of(8, plots)));
        records.write(FileKind.CELL, folder.resolve(FileKind.CELL.fileName()));
        var practice = PracticeDats.ensureBuilt(UserFolders.ofThisUser().cache(), _ -> {});
        Files.copy(
                practice.resolve(FileKind.PORTAL.fileName()),
                folder.resolve(FileKind.PORTAL.fileName()));
        return folder;
    }
}
