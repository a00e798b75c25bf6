package org.ispar.world.player.friends;

import java.util.LinkedHashMap;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.social.ClearFriends;
import org.ispar.protocol.message.social.FriendsChange;
import org.ispar.protocol.message.social.FriendsUpdate;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.FriendsChanged;
import org.ispar.world.player.Friend;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows the list of friends, and who of them is online. */
public final class FriendsSubject implements Subject {

    public static final StateKey<List<Friend>> FRIENDS = new StateKey<>(List.of());

    /** The game allows 100. Past this, more are left out. */
    private static final int MAX_FRIENDS = 1_024;

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        if (event instanceof FriendsUpdate update) {
            context.change(FRIENDS, friends -> updated(friends, update));
        }
    }

    /** The server empties the list without a word. */
    @Override
    public void applyOwn(GameAction action, SubjectContext context) {
        if (action instanceof ClearFriends) {
            context.set(FRIENDS, List.of());
        }
    }

    @Override
    public void compare(WorldVersion before, WorldVersion after, SubjectContext context) {
        if (!before.get(FRIENDS).equals(after.get(FRIENDS))) {
            context.emit(world ->
                    new FriendsChangedEvent(world, before.get(FRIENDS), after.get(FRIENDS)));
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        var friends = world.get(FRIENDS).stream().map(FriendsSubject::toWire).toList();
        if (!friends.isEmpty()) {
            out.event(new FriendsUpdate(friends, FriendsChange.FULL_LIST));
        }
    }

    private static List<Friend> updated(List<Friend> known, FriendsUpdate update) {
        var friends = new LinkedHashMap<ObjectGuid, Friend>();
        if (!update.change().equals(FriendsChange.FULL_LIST)) {
            known.forEach(friend -> friends.put(friend.guid(), friend));
        }
        for (var friend : update.friends()) {
            if (update.change().equals(FriendsChange.REMOVED)) {
                friends.remove(friend.guid());
            } else {
                boolean isOnline = friend.online() && !friend.appearsOffline();
                friends.put(friend.guid(), new FriendState(friend.guid(), friend.name(), isOnline));
            }
        }
        return friends.values().stream().limit(MAX_FRIENDS).toList();
    }

    private static FriendsUpdate.Friend toWire(Friend friend) {
        return new FriendsUpdate.Friend(
                friend.guid(), friend.isOnline(), false, friend.name(), List.of(), List.of());
    }

    private record FriendState(ObjectGuid guid, String name, boolean isOnline) implements Friend {}

    private record FriendsChangedEvent(WorldSnapshot world, List<Friend> before, List<Friend> after)
            implements FriendsChanged {}
}
