package org.ispar.practice.social;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.Table;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.PlayerDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.ChatRooms;
import org.ispar.protocol.message.chat.Emote;
import org.ispar.protocol.message.chat.HearChannel;
import org.ispar.protocol.message.chat.HearEmote;
import org.ispar.protocol.message.chat.HearRoom;
import org.ispar.protocol.message.chat.HearSoulEmote;
import org.ispar.protocol.message.chat.HearSpeech;
import org.ispar.protocol.message.chat.HearTell;
import org.ispar.protocol.message.chat.SoulEmote;
import org.ispar.protocol.message.chat.SquelchCharacter;
import org.ispar.protocol.message.chat.SquelchList;
import org.ispar.protocol.message.chat.Talk;
import org.ispar.protocol.message.chat.TalkInRoom;
import org.ispar.protocol.message.chat.Tell;
import org.ispar.protocol.message.chat.TellByGuid;
import org.jspecify.annotations.Nullable;

/** Speech, emotes, tells, the global rooms, and squelching. */
public final class ChatRules implements GameRule {
    /** Over twice what the retail client lets anyone type. */
    private static final int MAX_TEXT = 2_000;

    private static final float SPEECH_RANGE_METRES = 96;

    /** Twice the length of a retail friends list. */
    private static final int MAX_SQUELCHED = 200;

    private record Room(ChatRoom room, String name, CharacterOption option) {}

    private static final List<Room> ROOMS =
            List.of(
                    new Room(ChatRoom.GENERAL, "General", CharacterOption.LISTEN_TO_GENERAL_CHAT),
                    new Room(ChatRoom.TRADE, "Trade", CharacterOption.LISTEN_TO_TRADE_CHAT),
                    new Room(ChatRoom.LOOKING_FOR_GROUP, "LFG", CharacterOption.LISTEN_TO_LFG_CHAT),
                    new Room(
                            ChatRoom.ROLEPLAY,
                            "Roleplay",
                            CharacterOption.LISTEN_TO_ROLEPLAY_CHAT));

    private final GameWorld world;
    private final Predicate<ServerPlayer> isInAllegiance;
    private final Map<ServerPlayer, Set<ServerPlayer>> squelched = new HashMap<>();

    public ChatRules(GameWorld world, Predicate<ServerPlayer> isInAllegiance) {
        this.world = world;
        this.isInAllegiance = isInAllegiance;
    }

    /** Text from a client, cut to the length that the server passes on. */
    static String clipped(String text) {
        return text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) : text;
    }

    /** A speaker hears its own words on a channel with no name before them. */
    static void onChannel(
            ServerPlayer speaker,
            ChatChannel channel,
            Stream<ServerPlayer> listeners,
            String text) {
        speaker.tell(new HearChannel(channel, "", clipped(text)));
        listeners
                .filter(listener -> !listener.equals(speaker))
                .forEach(listener ->
                        listener.tell(new HearChannel(channel, speaker.name(), clipped(text))));
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case Talk(var text) ->
                    aloud(
                            player,
                            new HearSpeech(
                                    clipped(text), player.name(), player.guid(), ChatType.SPEECH));
            case Emote(var text) ->
                    aloud(player, new HearEmote(player.guid(), player.name(), clipped(text)));
            case SoulEmote(var text) ->
                    aloud(player, new HearSoulEmote(player.guid(), player.name(), clipped(text)));
            case Tell(var text, var name) -> tell(player, world.character(name), clipped(text));
            case TellByGuid(var text, var target) ->
                    tell(player, world.registry().find(target), clipped(text));
            case SquelchCharacter request ->
                    squelch(
                            player,
                            world.registry().find(request.guid()) instanceof ServerPlayer other
                                    ? other
                                    : world.character(request.name()),
                            request.squelched());
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void entered(ServerPlayer player) {
        player.warn(WeenieError.TURBINE_CHAT_IS_ENABLED);
        announceRooms(player, WeenieError.YOU_HAVE_ENTERED_THE_NAMED_CHANNEL);
        if (squelched.containsKey(player)) {
            listSquelched(player);
        }
    }

    @Override
    public void leaving(ServerPlayer player) {
        announceRooms(player, WeenieError.YOU_HAVE_LEFT_THE_NAMED_CHANNEL);
    }

    /** The one kind of talk that is a message of its own, not an action. */
    public void talkInRoom(ServerPlayer player, TalkInRoom.Request request) {
        var room = request.speaker().room();
        var option =
                ROOMS.stream()
                        .filter(each -> each.room().equals(room))
                        .map(Room::option)
                        .findFirst();
        var listeners =
                room.equals(ChatRoom.ALLEGIANCE)
                        ? world.online()
                                .filter(other ->
                                        isInAllegiance.test(other)
                                                && other.monarch().equals(player.monarch()))
                        : world.online()
                                .filter(other -> option.map(other::hasOption).orElse(false));
        Announce.to(
                listeners.filter(other -> listens(other, player)).toList(),
                HearRoom.ofSpeech(
                        request.roomId(),
                        room,
                        player.guid(),
                        player.name(),
                        clipped(request.text())));
        player.send(HearRoom.ofReceipt(request.context()));
    }

    private void announceRooms(ServerPlayer player, WeenieError news) {
        for (var room : ROOMS) {
            if (player.hasOption(room.option())) {
                player.warn(news, room.name());
                player.tell(
                        rooms(isInAllegiance.test(player) ? player.monarch().guid().value() : 0));
            }
        }
    }

    /** The rooms' numbers; an allegiance's is its monarch's guid. */
    static ChatRooms rooms(int allegiance) {
        return new ChatRooms(
                allegiance,
                ChatRoom.GENERAL.value(),
                ChatRoom.TRADE.value(),
                ChatRoom.LOOKING_FOR_GROUP.value(),
                ChatRoom.ROLEPLAY.value(),
                ChatRoom.OLTHOI.value(),
                0,
                ChatRoom.CELESTIAL_HAND.value(),
                ChatRoom.ELDRYTCH_WEB.value(),
                ChatRoom.RADIANT_BLOOD.value());
    }

    private void aloud(ServerPlayer speaker, ServerMessage words) {
        Announce.to(
                speaker.watchers().stream()
                        .filter(other ->
                                other.position().distanceTo(speaker.position())
                                                <= SPEECH_RANGE_METRES
                                        && listens(other, speaker))
                        .toList(),
                words);
    }

    private void tell(ServerPlayer sender, @Nullable Thing target, String text) {
        if (!(target instanceof Creature) || !target.isInWorld()) {
            sender.warn(WeenieError.CHARACTER_NOT_AVAILABLE);
            return;
        }
        if (!target.equals(sender)) {
            sender.hear("You tell " + target.name() + ", \"" + text + "\"", ChatType.OUTGOING_TELL);
        }
        if (target instanceof ServerPlayer listener) {
            if (listens(listener, sender)) {
                listener.tell(
                        new HearTell(
                                text,
                                sender.name(),
                                sender.guid(),
                                listener.guid(),
                                ChatType.TELL,
                                0));
            } else {
                sender.warn(
                        WeenieError.MESSAGE_BLOCKED_NAMED, listener.name() + " has you squelched.");
            }
        }
    }

    private boolean listens(ServerPlayer listener, ServerPlayer speaker) {
        return !squelched.getOrDefault(listener, Set.of()).contains(speaker);
    }

    private void squelch(ServerPlayer player, @Nullable ServerPlayer other, boolean on) {
        var list = squelched.computeIfAbsent(player, _ -> new LinkedHashSet<>());
        if (other == null || other.equals(player) || (on && list.size() >= MAX_SQUELCHED)) {
            player.hear("That character can't be squelched.", ChatType.BROADCAST);
            return;
        }
        if (on) {
            list.add(other);
        } else {
            list.remove(other);
        }
        player.hear(
                other.name() + (on ? " has been squelched." : " has been unsquelched."),
                ChatType.BROADCAST);
        listSquelched(player);
    }

    private void listSquelched(ServerPlayer player) {
        var everything = List.of(-1, -1, -1, -1);
        var entries =
                squelched.getOrDefault(player, Set.of()).stream()
                        .map(other ->
                                Map.entry(
                                        other.guid(),
                                        new SquelchList.Squelch(everything, other.name(), false)))
                        .toList();
        player.tell(
                new SquelchList(
                        new Table<>(PlayerDescriptions.BUCKETS, List.of()),
                        new Table<>(PlayerDescriptions.BUCKETS, entries),
                        new SquelchList.Squelch(List.of(), "", false)));
    }
}
