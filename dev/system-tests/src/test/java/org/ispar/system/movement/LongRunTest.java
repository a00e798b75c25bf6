package org.ispar.system.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.system.movement.Outing.place;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.MapCoordinates;
import org.ispar.dat.Dats;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.land.LandBlock;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * On wooded hills of 29 by 7 landblocks, with a cliff across them that has one pass, and a sea
 * beyond it.
 */
class LongRunTest {
    private static final LandblockId SOUTH_WEST = new LandblockId(0x40, 0x40);
    private static final int COLUMNS = 29;
    private static final int ROWS = 7;
    private static final int CLIFF_COLUMN = 80;
    private static final int PASS_ROW = 50;
    private static final int WATER = 16;

    @Test
    void aRunOfFiveKilometresFindsThePassAndGoesRoundTheSea(@TempDir Path folder)
            throws IOException {
        var dats = Dats.open(TestData.dat(""));
        var outing = Outing.on(AlteredDats.write(dats, FileKind.CELL, land(dats), folder));
        var start = place(0x40410001, 10, 10, 2 * heightIndex(0, 8) + 3);
        var goal = MapCoordinates.of(place(0x5B420001, 10, 10, 0));
        outing.teleport(start);

        double metres = outing.metresRun(outing.bot.goTo(goal));

        assertThat(MapCoordinates.of(outing.here())).hasToString(goal.toString());
        // Straight lines through the pass make 5.5 km.
        assertThat(metres).isBetween(5400.0, 6300.0);
        outing.assertTheServerAgrees();
    }

    private static Map<DataId, DatRecord> land(Dats dats) {
        var wooded = dats.landBlock(new LandblockId(0xA8, 0xB3));
        var records = new HashMap<DataId, DatRecord>();
        for (int x = 0; x < COLUMNS; x++) {
            for (int y = 0; y < ROWS; y++) {
                var heights = new ArrayList<Integer>();
                for (int i = 0; i < LandBlock.VERTICES; i++) {
                    heights.add(heightIndex(8 * x + i / 9, 8 * y + i % 9));
                }
                boolean isSea = x == 18 && y >= 2;
                var terrain =
                        isSea
                                ? Collections.nCopies(
                                        LandBlock.VERTICES, LandBlock.word(0, WATER, 0))
                                : wooded.terrain();
                var id =
                        new LandblockId(SOUTH_WEST.x() + x, SOUTH_WEST.y() + y)
                                .cell(LandBlock.CELL);
                records.put(new DataId(id.value()), new LandBlock(id, false, terrain, heights));
            }
        }
        return records;
    }

    private static int heightIndex(int column, int row) {
        boolean isCliff = column == CLIFF_COLUMN && Math.abs(row - PASS_ROW) > 1;
        return (int) (30 + 8 * Math.sin(column / 4.0) * Math.cos(row / 5.0)) + (isCliff ? 40 : 0);
    }
}
