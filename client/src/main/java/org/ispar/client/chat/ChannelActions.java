package org.ispar.client.chat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.ispar.client.Action;
import org.ispar.client.abilities.ChatChannels;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.client.action.Tasks;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.chat.ChannelListeners;
import org.ispar.protocol.message.chat.ChannelNames;
import org.ispar.protocol.message.chat.JoinChannel;
import org.ispar.protocol.message.chat.LeaveChannel;
import org.ispar.protocol.message.chat.QueryChannelListeners;
import org.ispar.protocol.message.chat.QueryChannels;
import org.ispar.protocol.message.player.SetOption;
import org.ispar.world.WorldSnapshot;

/** Joins, leaves and lists rooms and the staff's channels. */
public record ChannelActions(Tasks tasks, Supplier<WorldSnapshot> world) implements ChatChannels {
    /** Listening to a room is one of the character's options. */
    private static final Map<ChatRoom, CharacterOption> OPTIONS =
            Map.of(
                    ChatRoom.ALLEGIANCE,
                    CharacterOption.LISTEN_TO_ALLEGIANCE_CHAT,
                    ChatRoom.GENERAL,
                    CharacterOption.LISTEN_TO_GENERAL_CHAT,
                    ChatRoom.TRADE,
                    CharacterOption.LISTEN_TO_TRADE_CHAT,
                    ChatRoom.LOOKING_FOR_GROUP,
                    CharacterOption.LISTEN_TO_LFG_CHAT,
                    ChatRoom.ROLEPLAY,
                    CharacterOption.LISTEN_TO_ROLEPLAY_CHAT,
                    ChatRoom.SOCIETY,
                    CharacterOption.LISTEN_TO_SOCIETY_CHAT);

    private static final String STAFF_ONLY =
            "The server ignored that. Only its staff may list or join its channels, or leave one that they are on.";

    @Override
    public Action<WorldSnapshot> setListening(ChatRoom room, boolean listening) {
        return tasks.act(Lane.TALK, task -> listen(task, room, listening).thenApply(Answer::world));
    }

    @Override
    public Action<WorldSnapshot> setListening(ChatChannel channel, boolean listening) {
        return tasks.act(
                Lane.TALK, task -> listen(task, channel, listening).thenApply(Answer::world));
    }

    @Override
    public boolean isListening(ChatRoom room) {
        var option = OPTIONS.get(room);
        return option == null || world.get().player().option(option);
    }

    @Override
    public Action<List<String>> queryNames() {
        return tasks.act(Lane.TALK, ChannelActions::names);
    }

    @Override
    public Action<List<String>> queryListeners(ChatChannel channel) {
        return tasks.act(Lane.TALK, task -> listeners(task, channel));
    }

    /**
     * The option is kept even for a room that the player doesn't have yet, and the server then says
     * nothing.
     */
    private static CompletableFuture<Answer> listen(Task task, ChatRoom room, boolean listening) {
        var option = OPTIONS.get(room);
        if (option == null) {
            throw Failures.impossible("The room " + room + " can't be joined or left.");
        }
        return task.exchange(
                Request.immediate("the change", new SetOption(option, listening)).endingAtFence());
    }

    private static CompletableFuture<Answer> listen(
            Task task, ChatChannel channel, boolean listening) {
        var confirmation =
                Phrases.codes(
                        listening
                                ? WeenieError.YOU_HAVE_ENTERED_THE_NAMED_CHANNEL
                                : WeenieError.YOU_HAVE_LEFT_THE_NAMED_CHANNEL);
        return askAsStaff(
                task,
                Request.immediate(
                                "the change",
                                listening ? new JoinChannel(channel) : new LeaveChannel(channel))
                        .owning(confirmation)
                        .doneWhen(answer -> answer.has(confirmation)));
    }

    private static CompletableFuture<List<String>> names(Task task) {
        return askAsStaff(
                        task,
                        Request.immediate("the question", new QueryChannels())
                                .doneBy(ChannelNames.class))
                .thenApply(answer -> answer.get(ChannelNames.class).all());
    }

    private static CompletableFuture<List<String>> listeners(Task task, ChatChannel channel) {
        return askAsStaff(
                        task,
                        Request.immediate("the question", new QueryChannelListeners(channel))
                                .doneBy(ChannelListeners.class))
                .thenApply(answer -> answer.get(ChannelListeners.class).names());
    }

    private static CompletableFuture<Answer> askAsStaff(Task task, Request request) {
        return task.exchange(request)
                .thenApply(answer -> {
                    if (!answer.isDone()) {
                        throw answer.refusal(STAFF_ONLY);
                    }
                    return answer;
                });
    }
}
