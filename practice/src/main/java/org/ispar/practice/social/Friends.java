package org.ispar.practice.social;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.scene.Scene;
import org.ispar.practice.scene.Subject;
import org.ispar.practice.truth.Player;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.social.AddFriend;
import org.ispar.protocol.message.social.ClearFriends;
import org.ispar.protocol.message.social.FriendsChange;
import org.ispar.protocol.message.social.FriendsUpdate;
import org.ispar.protocol.message.social.RemoveFriend;
import org.jspecify.annotations.Nullable;

/** Friends lists, and the news that a friend has come or gone. */
public final class Friends implements Subject {
    /** Retail's limit. */
    private static final int MAX_FRIENDS = 100;

    private final Scene scene;
    private final Map<Player, Set<Player>> lists = new LinkedHashMap<>();

    public Friends(Scene scene) {
        this.scene = scene;
    }

    @Override
    public boolean handle(Player player, GameAction action) {
        switch (action) {
            case AddFriend(var name) -> add(player, scene.character(name));
            case RemoveFriend(var guid) -> remove(player, guid);
            case ClearFriends _ -> lists.remove(player);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The whole list, which ACE sends straight after a player's description. */
    public void list(Player player) {
        player.tell(
                new FriendsUpdate(
                        of(player).stream()
                                .map(friend -> entry(friend, friend.isOnline()))
                                .toList(),
                        FriendsChange.FULL_LIST));
    }

    @Override
    public void entered(Player player) {
        announce(player, true);
    }

    @Override
    public void leaving(Player player) {
        announce(player, false);
    }

    private Set<Player> of(Player player) {
        return lists.getOrDefault(player, Set.of());
    }

    private void add(Player player, @Nullable Player friend) {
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

    private void remove(Player player, ObjectGuid guid) {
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

    private void announce(Player friend, boolean online) {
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

    private static FriendsUpdate.Friend entry(Player friend, boolean online) {
        return new FriendsUpdate.Friend(
                friend.guid(), online, false, friend.name(), List.of(), List.of());
    }
}
