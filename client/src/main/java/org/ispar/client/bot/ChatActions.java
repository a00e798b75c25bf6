package org.ispar.client.bot;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.abilities.Chat;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Task;
import org.ispar.client.social.CommandReply;
import org.ispar.client.social.Remark;
import org.ispar.client.social.Request;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.chat.Emote;
import org.ispar.protocol.message.chat.HearChannel;
import org.ispar.protocol.message.chat.HearEmote;
import org.ispar.protocol.message.chat.HearRoom;
import org.ispar.protocol.message.chat.HearSpeech;
import org.ispar.protocol.message.chat.HearTell;
import org.ispar.protocol.message.chat.Passwords;
import org.ispar.protocol.message.chat.SquelchCharacter;
import org.ispar.protocol.message.chat.SquelchList;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.chat.Talk;
import org.ispar.protocol.message.chat.TalkInRoom;
import org.ispar.protocol.message.chat.TalkOnChannel;
import org.ispar.protocol.message.chat.Tell;
import org.ispar.protocol.message.social.AddFriend;
import org.ispar.protocol.message.social.RemoveFriend;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Friend;

interface ChatActions extends Chat, Asking {
    /** ACE repeats a tell first, and says in the same breath that it was blocked. */
    Duration AFTERTHOUGHT = Duration.ofMillis(50);

    @Override
    default Action<WorldSnapshot> say(String text) {
        return act(
                Lane.TALK,
                task ->
                        ask(task, new Talk(Checks.speechAloud(text)), "the speech")
                                .heard(news ->
                                        news instanceof HearSpeech speech
                                                && isPlayer(task, speech.sender())
                                                && !speech.type().equals(ChatType.SPELLCASTING)));
    }

    @Override
    default Action<WorldSnapshot> say(ChatChannel channel, String text) {
        return act(
                Lane.TALK,
                task ->
                        ask(
                                        task,
                                        new TalkOnChannel(channel, Checks.speech(text)),
                                        "the speech",
                                        WeenieError.YOU_CANT_USE_THAT_CHANNEL,
                                        WeenieError.YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP)
                                .heard(news ->
                                        news instanceof HearChannel speech
                                                && speech.channel().equals(channel)
                                                && (speech.senderName().isEmpty()
                                                        || Checks.isSameName(
                                                                speech.senderName(),
                                                                task.world().player().name()))));
    }

    @Override
    default Action<WorldSnapshot> say(ChatRoom room, String text) {
        return act(
                Lane.TALK,
                task -> {
                    Checks.require(!room.equals(ChatRoom.NONE), "There is no such room.");
                    var conversation = session().conversation();
                    // A server gives a receipt even for words that go to nobody.
                    Checks.require(
                            !room.equals(ChatRoom.ALLEGIANCE)
                                    || conversation.hasAllegianceRoom()
                                    || task.world().player().allegiance().isPresent(),
                            "You are not in an allegiance.");
                    int number = conversation.nextRoomRequest();
                    task.send(
                            TalkInRoom.of(
                                    number,
                                    conversation.idOf(room),
                                    room,
                                    task.world().player().guid(),
                                    Checks.speech(text)));
                    // A speaker who doesn't listen gets only a receipt, but so does one who is
                    // refused.
                    var received = new AtomicBoolean();
                    return new Request(task, session().pings(), "the speech")
                            .answer(
                                    news -> {
                                        if (news
                                                instanceof
                                                HearRoom(var _, var speech, var receipt)) {
                                            received.compareAndSet(
                                                    false,
                                                    receipt != null
                                                            && receipt.context() == number
                                                            && receipt.result() == 0);
                                            return speech != null
                                                            && isPlayer(
                                                                    task, speech.speaker().guid())
                                                    ? task.world()
                                                    : null;
                                        }
                                        return null;
                                    },
                                    () -> {
                                        if (!received.get()) {
                                            throw new ActionException(
                                                    Reason.REFUSED,
                                                    room.equals(ChatRoom.ALLEGIANCE)
                                                            ? "You are in no allegiance, or may not speak in its room."
                                                            : "You may not speak in that room.");
                                        }
                                        return task.world();
                                    });
                });
    }

    @Override
    default Action<WorldSnapshot> tell(String name, String text) {
        return act(Lane.TALK, task -> tell(task, name, text));
    }

    @Override
    default Action<WorldSnapshot> reply(String text) {
        var teller = session().conversation().lastTeller();
        return act(
                Lane.TALK,
                task ->
                        tell(
                                task,
                                teller.orElseThrow(() ->
                                        Checks.impossible("Nobody has told you anything yet.")),
                                text));
    }

    @Override
    default Action<WorldSnapshot> emote(String text) {
        return act(
                Lane.TALK,
                task ->
                        ask(task, new Emote(Checks.speech(text)), "the emote")
                                .heard(news ->
                                        news instanceof HearEmote emote
                                                && isPlayer(task, emote.sender())));
    }

    @Override
    default Action<String> serverCommand(String line) {
        return act(
                Lane.TALK,
                task -> {
                    var command = "@" + Checks.text(line).strip().replaceFirst("^@\\s*", "");
                    Checks.require(command.length() > 1, "Name a command, such as @acehelp.");
                    Checks.require(
                            Passwords.canBeHidden(command),
                            "That is too long for a command that takes a password.");
                    task.send(new Talk(command));
                    return CommandReply.await(task, session().pings());
                });
    }

    @Override
    default Action<Friend> addFriend(String name) {
        return act(
                Lane.TALK,
                task ->
                        friend(task, name)
                                .map(CompletableFuture::completedFuture)
                                .orElseGet(() ->
                                        ask(
                                                        task,
                                                        new AddFriend(Checks.name(name)),
                                                        "adding a friend")
                                                .answer(_ -> friend(task, name).orElse(null))));
    }

    @Override
    default Action<WorldSnapshot> removeFriend(String name) {
        return act(
                Lane.TALK,
                task -> {
                    var friend =
                            friend(task, name)
                                    .orElseThrow(() ->
                                            Checks.impossible(
                                                    name + " is not on your list of friends."));
                    return ask(task, new RemoveFriend(friend.guid()), "removing a friend")
                            .until(_ -> friend(task, name).isEmpty());
                });
    }

    @Override
    default Action<WorldSnapshot> squelch(String name) {
        return setSquelched(name, true);
    }

    @Override
    default Action<WorldSnapshot> unsquelch(String name) {
        return setSquelched(name, false);
    }

    private Action<WorldSnapshot> setSquelched(String name, boolean squelched) {
        return act(
                Lane.TALK,
                task -> {
                    var guid =
                            task
                                    .world()
                                    .objects(other ->
                                            other.guid().isPlayer()
                                                    && Checks.isSameName(other.name(), name))
                                    .stream()
                                    .map(ClientObject::guid)
                                    .findFirst()
                                    .orElse(ObjectGuid.NONE);
                    return ask(
                                    task,
                                    new SquelchCharacter(
                                            squelched,
                                            guid,
                                            Checks.name(name),
                                            ChatType.ALL_CHANNELS),
                                    "the squelch")
                            .heard(SquelchList.class::isInstance);
                });
    }

    private CompletableFuture<WorldSnapshot> tell(Task task, String name, String text) {
        return ask(
                        task,
                        new Tell(Checks.speech(text), Checks.name(name)),
                        "the tell",
                        WeenieError.CHARACTER_NOT_AVAILABLE,
                        WeenieError.MESSAGE_BLOCKED_NAMED)
                .heard(news ->
                        (news instanceof SystemChat line
                                        && line.type().equals(ChatType.OUTGOING_TELL))
                                || (news instanceof HearTell thought
                                        && isPlayer(task, thought.sender())))
                .thenCompose(_ ->
                        task.expect(
                                AFTERTHOUGHT,
                                news -> {
                                    var remark = Remark.in(news);
                                    if (remark != null
                                            && WeenieError.MESSAGE_BLOCKED_NAMED.equals(
                                                    remark.error())) {
                                        throw remark.asRefusal();
                                    }
                                    return null;
                                },
                                task::world));
    }

    private static Optional<Friend> friend(Task task, String name) {
        return task.world().player().friends().stream()
                .filter(friend -> Checks.isSameName(friend.name(), name))
                .findFirst();
    }

    private static boolean isPlayer(Task task, ObjectGuid guid) {
        return guid.equals(task.world().player().guid());
    }
}
