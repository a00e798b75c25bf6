package org.ispar.dat.verify;

import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.dat.Dats;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.record.interior.Environment;
import org.ispar.dat.record.land.LandBlock;
import org.ispar.dat.record.land.LandBlockInfo;

/**
 * Follows the references between cells. All are warnings: retail has one-way portals, and rooms
 * that their landblock doesn't count.
 */
final class CellChecks {
    private static final int FIRST_ROOM = 0x0100;

    private final Dats dats;
    private final KnownIds known;

    CellChecks(Dats dats, KnownIds known) {
        this.dats = dats;
        this.known = known;
    }

    void check(LandBlock ground, RecordReport report) {
        var info = ground.id().landblock().cell(LandBlockInfo.CELL);
        if (ground.hasInfo() && !known.has(info)) {
            report.warn("missing LandBlockInfo", "there is no " + info);
        }
    }

    void check(LandBlockInfo info, RecordReport report) {
        int rooms = 0;
        while (FIRST_ROOM + rooms < LandBlockInfo.CELL
                && known.has(info.id().landblock().cell(FIRST_ROOM + rooms))) {
            rooms++;
        }
        if (rooms != info.cellCount()) {
            report.warn(
                    "wrong count of rooms",
                    "it counts " + info.cellCount() + ", and there are " + rooms);
        }
        for (var building : info.buildings()) {
            for (var portal : building.portals()) {
                checkRooms(info.id(), List.of(portal.otherCell()), report);
                checkRooms(info.id(), portal.visibleCells(), report);
            }
        }
    }

    void check(EnvCell room, RecordReport report) {
        var shapes = Dats.unlessDamaged(() -> dats.find(Environment.class, room.environment()));
        if (shapes != null && shapes.cells().find(room.cellStruct()) == null) {
            report.warn("missing shape", shapes.id() + " has no shape " + room.cellStruct());
        }
        checkRooms(room.id(), room.visibleCells(), report);
        for (var portal : room.portals()) {
            if (portal.otherCell() != EnvCell.Portal.OUTDOORS) {
                checkRooms(room.id(), List.of(portal.otherCell()), report);
                checkWayBack(room.id(), portal, report);
            }
        }
    }

    private void checkWayBack(CellId from, EnvCell.Portal portal, RecordReport report) {
        var other =
                Dats.unlessDamaged(() -> dats.envCell(from.landblock().cell(portal.otherCell())));
        if (other == null) {
            return;
        }
        boolean leadsBack =
                portal.otherPortal() < other.portals().size()
                        && from.equals(
                                from.landblock()
                                        .cell(
                                                other.portals()
                                                        .get(portal.otherPortal())
                                                        .otherCell()));
        if (!leadsBack) {
            report.warn(
                    "one-way portal",
                    "portal " + portal.otherPortal() + " of " + other.id() + " doesn't lead back");
        }
    }

    private void checkRooms(CellId from, List<Integer> cells, RecordReport report) {
        for (int cell : cells) {
            var id = from.landblock().cell(cell);
            if (id.isIndoors() && !known.has(id)) {
                report.warn("missing room", "there is no " + id);
            }
        }
    }
}
