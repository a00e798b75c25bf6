package org.ispar.protocol.message.allegiance;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * An allegiance as one member sees it: the monarch, then the patron, that member and its vassals.
 */
@Wire(builder = true)
public record AllegianceProfile(
        int totalMembers,
        int totalVassals,
        @U16 int recordCount,
        @U16 int version,
        @Count(Prefix.HASH_16) Table<ObjectGuid, OfficerLevel> officers,
        List<String> officerTitles,
        int monarchBroadcastTime,
        int monarchBroadcastsToday,
        int speakerBroadcastTime,
        int speakerBroadcastsToday,
        String motd,
        String motdSetBy,
        @U32 int chatRoom,
        Position bindPoint,
        String name,
        int nameSetTime,
        boolean locked,
        int approvedVassal,
        @If("hasMonarch") @Nullable AllegianceMember monarch,
        @Count(by = "followerCount") List<Follower> followers) {
    /** The version of this layout. */
    public static final int VERSION = 11;

    /**
     * A member, and who is above it in this view of the tree; a patron is shown straight under the
     * monarch.
     */
    @Wire
    public record Follower(ObjectGuid patron, AllegianceMember member) {}

    /** Counts the records. */
    public AllegianceProfile {
        recordCount = monarch == null ? 0 : 1 + followers.size();
    }

    static boolean hasMonarch(int recordCount) {
        return recordCount > 0;
    }

    static int followerCount(int recordCount) {
        return Math.max(0, recordCount - 1);
    }
}
