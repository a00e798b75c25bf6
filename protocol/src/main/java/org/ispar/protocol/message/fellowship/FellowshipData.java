package org.ispar.protocol.message.fellowship;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * A fellowship. Those who left it while it was locked are listed with the time, since they may come
 * back.
 */
@Wire(builder = true)
public record FellowshipData(
        @Count(Prefix.HASH_16) Table<ObjectGuid, Fellow> members,
        String name,
        ObjectGuid leader,
        boolean shareExperience,
        boolean evenShare,
        boolean open,
        boolean locked,
        @Count(Prefix.HASH_16) Table<ObjectGuid, Integer> departed,
        @IfMore @Nullable @Count(Prefix.HASH_16) Table<String, Lock> locks) {
    /**
     * A lock that a quest has put on the fellowship. Nobody knows what the first three words mean.
     */
    @Wire
    public record Lock(int first, int second, int third, @U32 long time, int sequence) {}
}
