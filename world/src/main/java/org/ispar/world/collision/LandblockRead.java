package org.ispar.world.collision;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.rooms.Room;
import org.jspecify.annotations.Nullable;

/** The reading of one landblock, in slices. All threads that want the landblock share it. */
final class LandblockRead {
    /** A few milliseconds. */
    static final int ROOMS_A_SLICE = 64;

    private final SolidLandblockReader reader;
    private final LandblockId id;

    /** Fair, so that a thread that reads to the end keeps another waiting for only one slice. */
    private final Lock lock = new ReentrantLock(true);

    private final Map<Integer, SolidRoom> rooms = new HashMap<>();
    private @Nullable Iterator<Room> unread;
    private @Nullable SolidLandblock block;

    LandblockRead(SolidLandblockReader reader, LandblockId id) {
        this.reader = reader;
        this.id = id;
    }

    /** Works for one slice, and gives the landblock; or null if it must be called again. */
    @Nullable SolidLandblock advance() {
        lock.lock();
        try {
            if (block == null && readSomeRooms()) {
                block = reader.landblock(id, rooms);
            }
            return block;
        } finally {
            lock.unlock();
        }
    }

    /** Says whether that was the last of them. */
    private boolean readSomeRooms() {
        var next = unread == null ? reader.roomsOf(id) : unread;
        // After a failure the next call starts again, and so skips no room.
        unread = null;
        for (int i = 0; i < ROOMS_A_SLICE && next.hasNext(); i++) {
            var room = next.next();
            rooms.put(room.id().index(), reader.solidRoom(room));
        }
        boolean isDone = !next.hasNext();
        unread = next;
        return isDone;
    }
}
