package org.ispar.world.player.chat;

import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.chat.HearChannel;
import org.ispar.protocol.message.chat.RoomSpeech;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ChatHeard;

/** One line of chat, and how each kind of line fills its fields. */
record ChatHeardEvent(
        WorldSnapshot world,
        Kind kind,
        String text,
        Optional<String> senderName,
        Optional<ObjectGuid> sender,
        boolean isOwn,
        Optional<ChatChannel> channel,
        Optional<ChatRoom> room,
        ChatType type,
        Optional<WeenieError> error)
        implements ChatHeard {
    @Override
    public String toString() {
        return kind + senderName.map(name -> " from " + name).orElse("") + ": " + text;
    }

    static ChatHeardEvent spoken(
            WorldSnapshot world,
            Kind kind,
            String text,
            String name,
            ObjectGuid sender,
            ChatType type) {
        return new ChatHeardEvent(
                world,
                kind,
                text,
                Optional.of(name),
                known(sender),
                isPlayer(world, sender),
                Optional.empty(),
                Optional.empty(),
                type,
                Optional.empty());
    }

    static ChatHeardEvent emote(WorldSnapshot world, String text, String name, ObjectGuid sender) {
        return spoken(world, Kind.EMOTE, text, name, sender, ChatType.EMOTE);
    }

    static ChatHeardEvent fromServer(WorldSnapshot world, Kind kind, String text, ChatType type) {
        return new ChatHeardEvent(
                world,
                kind,
                text,
                Optional.empty(),
                Optional.empty(),
                false,
                Optional.empty(),
                Optional.empty(),
                type,
                Optional.empty());
    }

    static ChatHeardEvent ofError(WorldSnapshot world, WeenieError error, String text) {
        return new ChatHeardEvent(
                world,
                Kind.NOTICE,
                text,
                Optional.empty(),
                Optional.empty(),
                false,
                Optional.empty(),
                Optional.empty(),
                ChatType.BROADCAST,
                Optional.of(error));
    }

    /** A channel repeats the player's own words with no name. */
    static ChatHeardEvent onChannel(WorldSnapshot world, HearChannel said) {
        var player = world.player();
        boolean isOwn = said.senderName().isEmpty() || said.senderName().equals(player.name());
        var type = isOwn ? ChatType.CHANNEL_SEND : ChatType.CHANNEL;
        return new ChatHeardEvent(
                world,
                Kind.CHANNEL,
                said.text(),
                Optional.of(isOwn ? player.name() : said.senderName()),
                known(isOwn ? player.guid() : ObjectGuid.NONE),
                isOwn,
                Optional.of(said.channel()),
                Optional.empty(),
                type,
                Optional.empty());
    }

    static ChatHeardEvent inRoom(WorldSnapshot world, RoomSpeech speech) {
        var sender = speech.speaker().guid();
        return new ChatHeardEvent(
                world,
                Kind.ROOM,
                speech.text(),
                Optional.of(speech.senderName()),
                known(sender),
                isPlayer(world, sender),
                Optional.empty(),
                Optional.of(speech.speaker().room()),
                ChatType.CHANNEL,
                Optional.empty());
    }

    private static boolean isPlayer(WorldSnapshot world, ObjectGuid guid) {
        return !guid.isNone() && guid.equals(world.player().guid());
    }

    private static Optional<ObjectGuid> known(ObjectGuid guid) {
        return guid.isNone() ? Optional.empty() : Optional.of(guid);
    }
}
