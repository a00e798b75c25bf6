package org.ispar.practice.social;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.social.AddFriend;
import org.ispar.protocol.message.social.ClearFriends;
import org.ispar.protocol.message.social.FriendsChange;
import org.ispar.protocol.message.social.FriendsUpdate;
import org.ispar.protocol.message.social.RemoveFriend;
import org.jspecify.annotations.Nullable;

/** Friends lists, and the updates when a friend logs in or off. */
public final class FriendRules implements GameRule {
    /** Retail's limit. */
    private static final int MAX_FRIENDS = 100;

    private final GameWorld world;
    private final Map<ServerPlayer, Set<ServerPlayer>> lists = new LinkedHashMap<>();

    public FriendRules(GameWorld world) {
        this.world = world;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case AddFriend(var name) -> add(player, world.character(name));
            case RemoveFriend(var guid) -> remove(player, guid);
            case ClearFriends _ -> lists.remove(player);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The whole list, which ACE sends straight after a player's description. */
    public void list(ServerPlayer player) {
        player.tell(
                new FriendsUpdate(
                        of(player).stream()
                                .map(friend -> entry(friend, friend.isOnline()))
                                .toList(),
                        FriendsChange.FULL_LIST));
    }

    @Override
    public void entered(ServerPlayer player) {
        announce(player, true);
    }

    @Override
    public void leaving(ServerPlayer player) {
        announce(player, false);
    }

    private Set<ServerPlayer> of(ServerPlayer player) {
        return lists.getOrDefault(player, Set.of());
    }

    private void add(ServerPlayer player, @Nullable ServerPlayer friend) {
        if (friend == null) {
            player.hear("That character does not exist", ChatType.BROADCAST);
        } else if (friend.equals(player)) {
            player.hear("Sorry, but you can't be friends with yourself.", ChatType.BROADCAST);
        } else if (of(player).contains(friend)) {
            player.hear("That character is already in your friends list", ChatType.BROADCAST);
        } else if (of(player).size() >= MAX_FRIENDS) {
            player.warn(WeenieError.MAX_FRIENDS_EXCEEDED);
        } else {
            lists.computeIfAbsent(player, _ -> new LinkedHashSet<>()).add(friend);
            player.tell(
                    new FriendsUpdate(
                            List.of(entry(friend, friend.isOnline())), FriendsChange.ADDED));
            player.hear(
                    friend.name() + " has been added to your friends list.", ChatType.BROADCAST);
        }
    }

    private void remove(ServerPlayer player, ObjectGuid guid) {
        var friend =
                of(player).stream()
                        .filter(each -> each.guid().equals(guid))
                        .findFirst()
                        .orElse(null);
        if (friend == null) {
            player.hear("That character is not in your friends list!", ChatType.BROADCAST);
            return;
        }
        of(player).remove(friend);
        player.tell(
                new FriendsUpdate(
                        List.of(entry(friend, friend.isOnline())), FriendsChange.REMOVED));
        player.hear(
                friend.name() + " has been removed from your friends list.", ChatType.BROADCAST);
    }

    private void announce(ServerPlayer friend, boolean online) {
        lists.forEach((player, friends) -> {
            if (friends.contains(friend)) {
                player.tell(
                        new FriendsUpdate(
                                List.of(entry(friend, online)), FriendsChange.STATUS_CHANGED));
                player.hear(
                        friend.name() + (online ? " has come online." : " has gone offline."),
                        ChatType.BROADCAST);
            }
        });
    }

    private static FriendsUpdate.Friend entry(ServerPlayer friend, boolean online) {
        return new FriendsUpdate.Friend(
                friend.guid(), online, false, friend.name(), List.of(), List.of());
    }
}
