package org.ispar.world.player.chat;

import java.util.Optional;
import java.util.function.Function;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.ChannelListeners;
import org.ispar.protocol.message.chat.ChannelNames;
import org.ispar.protocol.message.chat.ChatRooms;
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
import org.ispar.protocol.message.chat.RetailPopupString;
import org.ispar.protocol.message.chat.RetailTransientString;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.chat.TransientString;
import org.ispar.protocol.message.combat.PlayerKilled;
import org.ispar.world.events.ChatHeard.Kind;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;

/**
 * Turns each line of text from the server, and each of its lists of channels, into an event. It
 * keeps no state.
 */
public final class ChatSubject implements Subject {

    @Override
    public void apply(ServerMessage message, SubjectContext context) {
        switch (message) {
            case HearSpeech said ->
                    context.emit(world ->
                            ChatHeardEvent.spoken(
                                    world,
                                    Kind.SPEECH,
                                    said.text(),
                                    said.senderName(),
                                    said.sender(),
                                    said.type()));
            case HearRangedSpeech said ->
                    context.emit(world ->
                            ChatHeardEvent.spoken(
                                    world,
                                    Kind.SPEECH,
                                    said.text(),
                                    said.senderName(),
                                    said.sender(),
                                    said.type()));
            case HearEmote emote ->
                    context.emit(world ->
                            ChatHeardEvent.emote(
                                    world, emote.text(), emote.senderName(), emote.sender()));
            case HearSoulEmote emote ->
                    context.emit(world ->
                            ChatHeardEvent.emote(
                                    world, emote.text(), emote.senderName(), emote.sender()));
            case HearRoom room ->
                    Optional.ofNullable(room.speech())
                            .ifPresent(speech ->
                                    context.emit(world -> ChatHeardEvent.inRoom(world, speech)));
            case SystemChat chat -> fromServer(Kind.SYSTEM, chat.text(), chat.type(), context);
            case PlayerKilled killed ->
                    fromServer(Kind.SYSTEM, killed.text(), ChatType.COMBAT, context);
            default -> {}
        }
    }

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        switch (event) {
            case HearTell tell ->
                    context.emit(world ->
                            ChatHeardEvent.spoken(
                                    world,
                                    Kind.TELL,
                                    tell.text(),
                                    tell.senderName(),
                                    tell.sender(),
                                    tell.type()));
            case HearChannel said -> context.emit(world -> ChatHeardEvent.onChannel(world, said));
            case TransientString notice ->
                    fromServer(Kind.NOTICE, notice.text(), ChatType.BROADCAST, context);
            case PopupString popup ->
                    fromServer(Kind.POPUP, popup.text(), ChatType.BROADCAST, context);
            case RetailTransientString notice ->
                    fromServer(Kind.NOTICE, notice.text(), ChatType.BROADCAST, context);
            case RetailPopupString popup ->
                    fromServer(Kind.POPUP, popup.text(), ChatType.BROADCAST, context);
            case ChatRooms rooms ->
                    context.emit(
                            world -> new ChatListings.ChatRoomsListedEvent(world, rooms.open()));
            case ChannelNames channels ->
                    context.emit(
                            world -> new ChatListings.ChannelsListedEvent(world, channels.all()));
            case ChannelListeners listeners ->
                    context.emit(world ->
                            new ChatListings.ChannelListenersListedEvent(world, listeners.names()));
            case ErrorNotice notice -> error(notice.error(), WeenieError::sentence, context);
            case ErrorNoticeWithText notice ->
                    error(notice.error(), error -> error.sentence(notice.text()), context);
            default -> {}
        }
    }

    private static void fromServer(Kind kind, String text, ChatType type, SubjectContext context) {
        context.emit(world -> ChatHeardEvent.fromServer(world, kind, text, type));
    }

    /** ACE also sends the code for no error, which says nothing. */
    private static void error(
            WeenieError error, Function<WeenieError, String> sentence, SubjectContext context) {
        if (!error.equals(WeenieError.NONE)) {
            context.emit(world -> ChatHeardEvent.ofError(world, error, sentence.apply(error)));
        }
    }
}
