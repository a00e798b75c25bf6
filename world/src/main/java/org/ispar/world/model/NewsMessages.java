package org.ispar.world.model;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.chat.ErrorNotice;
import org.ispar.protocol.message.chat.ErrorNoticeWithText;
import org.ispar.protocol.message.chat.HearChannel;
import org.ispar.protocol.message.chat.HearEmote;
import org.ispar.protocol.message.chat.HearRangedSpeech;
import org.ispar.protocol.message.chat.HearRoom;
import org.ispar.protocol.message.chat.HearSoulEmote;
import org.ispar.protocol.message.chat.HearSpeech;
import org.ispar.protocol.message.chat.HearTell;
import org.ispar.protocol.message.chat.PopupString;
import org.ispar.protocol.message.chat.RoomSpeech;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.chat.TransientString;
import org.ispar.protocol.message.combat.DamageDealt;
import org.ispar.protocol.message.combat.DamageTaken;
import org.ispar.protocol.message.combat.KillerNotification;
import org.ispar.protocol.message.combat.PlayerEvaded;
import org.ispar.protocol.message.combat.PlayerKilled;
import org.ispar.protocol.message.combat.TargetEvaded;
import org.ispar.protocol.message.combat.VictimNotification;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.events.ChatHeard.Kind;
import org.ispar.world.events.outbox.PlayerEvents;
import org.ispar.world.turn.ChangeContext;

/** The messages that change nothing and only tell something: chat, and the news of a fight. */
final class NewsMessages {
    /** The messages of one death come together, and nobody dies twice in this time. */
    private static final long ONE_DEATH_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final ChangeContext turn;
    private long deathToldUntilNanos = Long.MIN_VALUE;

    NewsMessages(ChangeContext turn) {
        this.turn = turn;
    }

    void tell(Object message) {
        if (!turn.isHeard()) {
            return;
        }
        switch (message) {
            case HearSpeech speech ->
                    said(
                            Kind.SPEECH,
                            speech.text(),
                            speech.senderName(),
                            speech.sender(),
                            speech.type());
            case HearRangedSpeech speech ->
                    said(
                            Kind.SPEECH,
                            speech.text(),
                            speech.senderName(),
                            speech.sender(),
                            speech.type());
            case HearTell tell ->
                    said(Kind.TELL, tell.text(), tell.senderName(), tell.sender(), tell.type());
            case HearEmote emote ->
                    said(
                            Kind.EMOTE,
                            emote.text(),
                            emote.senderName(),
                            emote.sender(),
                            ChatType.EMOTE);
            case HearSoulEmote emote ->
                    said(
                            Kind.EMOTE,
                            emote.text(),
                            emote.senderName(),
                            emote.sender(),
                            ChatType.EMOTE);
            case HearChannel said -> turn.emit(world -> onChannel(world, said));
            case HearRoom heard ->
                    Optional.ofNullable(heard.speech())
                            .ifPresent(speech -> turn.emit(world -> inRoom(world, speech)));
            case SystemChat chat ->
                    fromServer(Kind.SYSTEM, chat.text(), chat.type(), Optional.empty());
            case PlayerKilled killed ->
                    fromServer(Kind.SYSTEM, killed.text(), ChatType.COMBAT, Optional.empty());
            case TransientString notice ->
                    fromServer(Kind.NOTICE, notice.text(), ChatType.BROADCAST, Optional.empty());
            case PopupString popup ->
                    fromServer(Kind.POPUP, popup.text(), ChatType.BROADCAST, Optional.empty());
            case ErrorNotice notice -> coded(notice.error(), notice.error().sentence());
            case ErrorNoticeWithText notice ->
                    coded(notice.error(), notice.error().sentence(notice.text()));
            default -> tellOfFight(message);
        }
    }

    /** A death by the player's own hand has no notification: only the count of deaths tells it. */
    void died(String text) {
        if (turn.nowNanos() >= deathToldUntilNanos) {
            deathToldUntilNanos = turn.nowNanos() + ONE_DEATH_NANOS;
            turn.emit(world -> new PlayerEvents.Died(world, text));
        }
    }

    private void tellOfFight(Object message) {
        switch (message) {
            case DamageDealt hit ->
                    turn.emit(world ->
                            new PlayerEvents.Dealt(
                                    world,
                                    hit.defender(),
                                    hit.damage(),
                                    hit.damageType(),
                                    hit.critical()));
            case DamageTaken hit ->
                    turn.emit(world ->
                            new PlayerEvents.Taken(
                                    world,
                                    hit.attacker(),
                                    hit.damage(),
                                    hit.damageType(),
                                    hit.critical(),
                                    hit.location()));
            case TargetEvaded miss ->
                    turn.emit(world -> new PlayerEvents.Evaded(world, miss.defender(), false));
            case PlayerEvaded miss ->
                    turn.emit(world -> new PlayerEvents.Evaded(world, miss.attacker(), true));
            case KillerNotification kill ->
                    turn.emit(world -> new PlayerEvents.Killed(world, kill.text()));
            case VictimNotification death -> died(death.text());
            default -> {}
        }
    }

    private void said(Kind kind, String text, String name, ObjectGuid sender, ChatType type) {
        turn.emit(world ->
                new Line(
                        world,
                        kind,
                        text,
                        Optional.of(name),
                        known(sender),
                        isPlayer(world, sender),
                        Optional.empty(),
                        Optional.empty(),
                        type,
                        Optional.empty()));
    }

    /** ACE sends the code for no error too, which says nothing. */
    private void coded(WeenieError error, String text) {
        if (error.value() != 0) {
            fromServer(Kind.NOTICE, text, ChatType.BROADCAST, Optional.of(error));
        }
    }

    private void fromServer(Kind kind, String text, ChatType type, Optional<WeenieError> error) {
        turn.emit(world ->
                new Line(
                        world,
                        kind,
                        text,
                        Optional.empty(),
                        Optional.empty(),
                        false,
                        Optional.empty(),
                        Optional.empty(),
                        type,
                        error));
    }

    /** A channel repeats the player's own words with no name. */
    private static Line onChannel(WorldSnapshot world, HearChannel said) {
        var player = world.player();
        boolean isOwn = said.senderName().isEmpty() || said.senderName().equals(player.name());
        var type = isOwn ? ChatType.CHANNEL_SEND : ChatType.CHANNEL;
        return new Line(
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

    private static Line inRoom(WorldSnapshot world, RoomSpeech speech) {
        var sender = speech.speaker().guid();
        return new Line(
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

    private record Line(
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
    }
}
