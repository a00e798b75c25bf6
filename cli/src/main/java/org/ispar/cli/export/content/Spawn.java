package org.ispar.cli.export.content;

import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.jspecify.annotations.Nullable;

/**
 * An object in the world, where it was first seen.
 *
 * @param claims for a fixed guid, every {@link Claim} that a capture makes; null for another
 */
public record Spawn(
        ObjectGuid guid,
        WeenieClassId wcid,
        Position position,
        Sighting seen,
        @Nullable Tally claims) {
    private static final int FIXED_RANGE = 0x7;
    private static final int RANGE_SHIFT = 28;
    private static final int INDEX_BITS = 12;

    /**
     * What a capture says that a fixed guid is.
     *
     * @param position null for a creature, which may have walked
     */
    public record Claim(WeenieClassId wcid, @Nullable Position position) {}

    /** Whether it is in the server's database; any other guid is given out anew each time. */
    public static boolean isFixed(ObjectGuid guid) {
        return guid.value() >>> RANGE_SHIFT == FIXED_RANGE;
    }

    /** A fixed guid holds its landblock. Null for another. */
    public static @Nullable LandblockId landblockIn(ObjectGuid guid) {
        return isFixed(guid)
                ? new CellId(guid.value() >>> INDEX_BITS << Short.SIZE).landblock()
                : null;
    }
}
