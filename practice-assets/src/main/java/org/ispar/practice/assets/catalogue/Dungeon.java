package org.ispar.practice.assets.catalogue;

import java.util.List;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;

/**
 * The dungeon in landblock 0x01D9. From the entry hall a door leads east to the guard room, with
 * the storeroom beyond; a ramp goes south and down to the great hall; a bent corridor and a second
 * door lead to the vault. Rooms that touch are joined.
 */
public final class Dungeon {
    public static final LandblockId LANDBLOCK = new LandblockId(0x01, 0xD9);

    private static final float LOWER = -4;
    private static final float PASSAGE_HEIGHT = 3.2f;

    public static final DungeonRoom ENTRY_HALL = room(0, 5, 15, -15, -5, 0, 4.5f);
    public static final DungeonRoom GUARD_ROOM = room(3, 26, 38, -16, -4, 0, 4.5f);
    public static final DungeonRoom RAMP =
            new DungeonRoom(
                    LANDBLOCK.cell(0x105), 30.5f, 33.5f, -34, -22, LOWER, 0, PASSAGE_HEIGHT);

    /** Has four pillars, 4.5 m east or west and 3.5 m north or south of its middle. */
    public static final DungeonRoom GREAT_HALL = room(6, 24, 40, -48, -34, LOWER, 6);

    /** The last room. */
    public static final DungeonRoom VAULT = room(11, 8.5f, 20.5f, -62, -50, LOWER, 5);

    public static final DungeonRoom STOREROOM = room(13, 43, 51, -14, -6, 0, 4);

    private static final DungeonRoom GUARD_DOORWAY = room(2, 25, 26, -11, -9, 0, Door.HEIGHT);
    private static final DungeonRoom VAULT_DOORWAY =
            room(10, 13.5f, 15.5f, -50, -49, LOWER, Door.HEIGHT);

    /** Every cell, in the order of their ids. */
    public static final List<DungeonRoom> ROOMS =
            List.of(
                    ENTRY_HALL,
                    room(1, 15, 25, -11.5f, -8.5f, 0, PASSAGE_HEIGHT),
                    GUARD_DOORWAY,
                    GUARD_ROOM,
                    room(4, 30.5f, 33.5f, -22, -16, 0, PASSAGE_HEIGHT),
                    RAMP,
                    GREAT_HALL,
                    room(7, 16, 24, -42.5f, -39.5f, LOWER, PASSAGE_HEIGHT),
                    room(8, 13, 16, -42.5f, -39.5f, LOWER, PASSAGE_HEIGHT),
                    room(9, 13, 16, -49, -42.5f, LOWER, PASSAGE_HEIGHT),
                    VAULT_DOORWAY,
                    VAULT,
                    room(12, 38, 43, -11.5f, -8.5f, 0, PASSAGE_HEIGHT),
                    STOREROOM);

    public static final List<Door> DOORS =
            List.of(
                    new Door("Guard Room", GUARD_DOORWAY.at(0, 0, 270)),
                    new Door("Vault", VAULT_DOORWAY.at(0, 0, 0)));

    /** Where the portal from the village sets a traveller down. */
    public static final Position ARRIVAL = ENTRY_HALL.at(1, 0, 90);

    public static final Position EXIT_PORTAL = ENTRY_HALL.at(-1, 3, 180);

    private Dungeon() {}

    private static DungeonRoom room(
            int number,
            float west,
            float east,
            float south,
            float north,
            float floor,
            float height) {
        return new DungeonRoom(
                LANDBLOCK.cell(0x100 + number), west, east, south, north, floor, floor, height);
    }
}
