package org.ispar.client.chat;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.abilities.Chat;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Task;
import org.ispar.client.action.Tasks;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Friend;

/** The actions of talking, which have a queue of their own. */
public final class ChatActions implements Chat {
    /** A player who is away has still had the tell. */
    private static final Predicate<Remark> UNASKED =
            Phrases.codes(
                            WeenieError.AFK,
                            WeenieError.TURBINE_CHAT_IS_ENABLED,
                            WeenieError.YOU_HAVE_ENTERED_THE_NAMED_CHANNEL,
                            WeenieError.YOU_HAVE_LEFT_THE_NAMED_CHANNEL)
                    .or(Phrases.words("Your chat privileges have been "));

    private final Tasks tasks;
    private final ChatMemory memory;

    public ChatActions(Tasks tasks, ChatMemory memory) {
        this.tasks = tasks;
        this.memory = memory;
        tasks.addUnasked(UNASKED);
    }

    @Override
    public Action<WorldSnapshot> say(String text) {
        return talk(task -> Speech.say(task, text));
    }

    @Override
    public Action<WorldSnapshot> say(ChatChannel channel, String text) {
        return talk(task -> Speech.say(task, channel, text));
    }

    @Override
    public Action<WorldSnapshot> say(ChatRoom room, String text) {
        return talk(task -> Speech.say(task, memory, room, text));
    }

    @Override
    public Action<WorldSnapshot> tell(String name, String text) {
        return talk(task -> Speech.tell(task, name, text));
    }

    @Override
    public Action<WorldSnapshot> reply(String text) {
        var teller = memory.lastTeller();
        return talk(task ->
                Speech.tell(
                        task,
                        teller.orElseThrow(
                                () -> Failures.impossible("Nobody has told you anything yet.")),
                        text));
    }

    @Override
    public Action<WorldSnapshot> emote(String text) {
        return talk(task -> Speech.emote(task, text));
    }

    @Override
    public Action<String> serverCommand(String line) {
        return tasks.act(Lane.TALK, task -> CommandReply.to(task, line));
    }

    @Override
    public Action<Friend> addFriend(String name) {
        return tasks.act(Lane.TALK, task -> Friends.add(task, name));
    }

    @Override
    public Action<WorldSnapshot> removeFriend(String name) {
        return talk(task -> Friends.remove(task, name));
    }

    @Override
    public Action<WorldSnapshot> squelch(String name) {
        return talk(task -> Friends.setSquelched(task, name, true));
    }

    @Override
    public Action<WorldSnapshot> unsquelch(String name) {
        return talk(task -> Friends.setSquelched(task, name, false));
    }

    private Action<WorldSnapshot> talk(Function<Task, CompletableFuture<Answer>> steps) {
        return tasks.act(Lane.TALK, task -> steps.apply(task).thenApply(Answer::world));
    }
}
