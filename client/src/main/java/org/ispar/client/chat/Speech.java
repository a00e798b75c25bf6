package org.ispar.client.chat;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.PlayerNames;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.chat.Emote;
import org.ispar.protocol.message.chat.HearChannel;
import org.ispar.protocol.message.chat.HearEmote;
import org.ispar.protocol.message.chat.HearRoom;
import org.ispar.protocol.message.chat.HearSoulEmote;
import org.ispar.protocol.message.chat.HearSpeech;
import org.ispar.protocol.message.chat.HearTell;
import org.ispar.protocol.message.chat.SoulEmote;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.chat.Talk;
import org.ispar.protocol.message.chat.TalkInRoom;
import org.ispar.protocol.message.chat.TalkOnChannel;
import org.ispar.protocol.message.chat.Tell;
import org.ispar.protocol.message.chat.TellByGuid;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Says things, each until the server repeats it. */
final class Speech {
    /** ACE's test for the sign passes over characters that have no width. */
    private static final Pattern COMMAND = Pattern.compile("[\\p{C}\\p{M}\\p{Z}\\p{Lm}]*@");

    private static final Predicate<Remark> GAGGED =
            Phrases.words("You are unable to talk locally, globally, or send tells");

    private static final Predicate<Remark> NOT_DELIVERED =
            Phrases.codes(WeenieError.CHARACTER_NOT_AVAILABLE, WeenieError.MESSAGE_BLOCKED_NAMED)
                    .or(GAGGED);

    private static final Predicate<Remark> NO_CHANNEL =
            Phrases.codes(
                    WeenieError.YOU_CANT_USE_THAT_CHANNEL,
                    WeenieError.YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP,
                    WeenieError.YOU_ARE_NOT_IN_ALLEGIANCE,
                    WeenieError.YOU_DO_NOT_HAVE_AUTHORITY_IN_ALLEGIANCE);

    private static final Predicate<Remark> NO_ROOM =
            Phrases.words("\\w+ is currently disabled", "You do not belong to a society")
                    .or(GAGGED);

    private Speech() {}

    static void requireSpeakable(String text) {
        Checks.require(
                !COMMAND.matcher(checked(text)).lookingAt(),
                "Speech can't start with @, which the server takes for a command.");
    }

    static CompletableFuture<Answer> say(Task task, String text) {
        requireSpeakable(text);
        var player = task.world().player().guid();
        return task.ask(
                Request.immediate("the speech", new Talk(text))
                        .doneBy(
                                HearSpeech.class,
                                speech ->
                                        speech.sender().equals(player)
                                                && !speech.type().equals(ChatType.SPELLCASTING))
                        .refusedBy(GAGGED));
    }

    static CompletableFuture<Answer> emote(Task task, String text) {
        var player = task.world().player().guid();
        return task.ask(
                Request.immediate("the emote", new Emote(checked(text)))
                        .doneBy(HearEmote.class, emote -> emote.sender().equals(player))
                        .refusedBy(GAGGED));
    }

    /** ACE doesn't repeat an Olthoi's, so silence is no refusal. */
    static CompletableFuture<Answer> describePose(Task task, String text) {
        var player = task.world().player().guid();
        var request =
                Request.immediate("the emote", new SoulEmote(checked(text)))
                        .doneBy(HearSoulEmote.class, emote -> emote.sender().equals(player))
                        .refusedBy(GAGGED);
        return task.exchange(request).thenApply(Speech::unlessRefused);
    }

    /** The server knows only players by name, so anyone else is told by guid. */
    static CompletableFuture<Answer> tell(Task task, String name, String text) {
        return nonPlayerCalled(task.world(), name)
                .map(npc -> tell(task, npc, text))
                .orElseGet(() -> tell(task, new Tell(checked(text), Checks.name(name))));
    }

    static CompletableFuture<Answer> tell(Task task, ClientObject creature, String text) {
        Checks.require(
                creature.guid().isPlayer() || Filters.creature().test(creature),
                "The " + creature.name() + " can't be told anything.");
        return tell(
                task, new TellByGuid(checked(text), Checks.present(task.world(), creature).guid()));
    }

    /** A fellowship repeats it once more for each member who has squelched the speaker. */
    static CompletableFuture<Answer> say(Task task, ChatChannel channel, String text) {
        var player = task.world().player().name();
        var request =
                Request.immediate("the speech", new TalkOnChannel(channel, checked(text)))
                        .doneBy(
                                HearChannel.class,
                                speech ->
                                        speech.channel().equals(channel)
                                                && (speech.senderName().isEmpty()
                                                        || PlayerNames.areSame(
                                                                speech.senderName(), player)))
                        .refusedBy(NO_CHANNEL)
                        .endingAtFence();
        // The speaker's own filter holds back the echo of a broadcast, which has still gone out.
        return channel.equals(ChatChannel.ALLEGIANCE_BROADCAST)
                        && task.world()
                                .player()
                                .squelches()
                                .filtered()
                                .contains(ChatType.ALLEGIANCE)
                ? task.exchange(request).thenApply(Speech::unlessRefused)
                : task.ask(request);
    }

    /**
     * A speaker who doesn't listen to the room gets only a receipt, but so does one who is barred.
     */
    static CompletableFuture<Answer> say(Task task, ChatMemory memory, ChatRoom room, String text) {
        var player = task.world().player();
        boolean isAllegiance = room.equals(ChatRoom.ALLEGIANCE);
        Checks.require(!room.equals(ChatRoom.NONE), "There is no such room.");
        Checks.require(
                !isAllegiance || memory.hasAllegianceRoom() || player.allegiance().isPresent(),
                "You are not in an allegiance.");
        int number = memory.nextRoomRequest();
        var request =
                Request.immediate(
                                "the speech",
                                TalkInRoom.of(
                                        number,
                                        memory.idOf(room),
                                        room,
                                        player.guid(),
                                        checked(text)))
                        .doneBy(HearRoom.class, heard -> isOwn(heard, player.guid(), number))
                        .refusedBy(NO_ROOM)
                        .endingAtFence();
        return task.exchange(request)
                .thenApply(answer -> {
                    if (!answer.isDone()) {
                        throw answer.refusal(
                                isAllegiance
                                        ? "You are in no allegiance, or may not speak in its room."
                                        : "You may not speak in that room.");
                    }
                    return answer;
                });
    }

    /** ACE repeats a tell first, and only then says that it was blocked. */
    private static CompletableFuture<Answer> tell(Task task, GameAction tell) {
        var player = task.world().player().guid();
        return task.ask(
                Request.immediate("the tell", tell)
                        .doneBy(
                                SystemChat.class,
                                line -> line.type().equals(ChatType.OUTGOING_TELL))
                        .doneBy(HearTell.class, thought -> thought.sender().equals(player))
                        .refusedBy(NOT_DELIVERED)
                        .endingAtFence());
    }

    /** The nearest, unless a player that is known has the same name. */
    private static Optional<ClientObject> nonPlayerCalled(WorldSnapshot world, String name) {
        Predicate<ClientObject> isCalled = thing -> PlayerNames.areSame(thing.name(), name);
        boolean isPlayers =
                !world.objects(isCalled.and(thing -> thing.guid().isPlayer())).isEmpty()
                        || world.player().friends().stream()
                                .anyMatch(friend -> PlayerNames.areSame(friend.name(), name));
        return isPlayers ? Optional.empty() : world.nearest(Filters.creature().and(isCalled));
    }

    private static Answer unlessRefused(Answer answer) {
        if (answer.ending() == Answer.Ending.REFUSED) {
            throw answer.refusal();
        }
        return answer;
    }

    private static boolean isOwn(HearRoom heard, ObjectGuid player, int number) {
        var speech = heard.speech();
        var receipt = heard.receipt();
        return (speech != null && speech.speaker().guid().equals(player))
                || (receipt != null && receipt.context() == number && receipt.result() == 0);
    }

    private static String checked(String text) {
        Checks.require(!text.isBlank(), "There is nothing to say.");
        return Checks.text(text);
    }
}
