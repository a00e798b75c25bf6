package org.ispar.protocol.message.social;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.GameEvent;

/** The whole list of friends, or a change to it. */
@Opcode(value = 0x0021, ace = "FriendsListUpdate")
public record FriendsUpdate(List<Friend> friends, FriendsChange change) implements GameEvent {
    /**
     * One friend, with those whom it has befriended and those who have befriended it; ACE leaves
     * both empty.
     */
    @Wire
    public record Friend(
            ObjectGuid guid,
            boolean online,
            boolean appearsOffline,
            String name,
            List<ObjectGuid> friends,
            List<ObjectGuid> friendOf) {}
}
