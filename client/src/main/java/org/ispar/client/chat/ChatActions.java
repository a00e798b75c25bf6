package org.ispar.client.chat;

import java.util.List;
import java.util.Optional;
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
import org.ispar.client.body.Body;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.session.Session;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Friend;
import org.jspecify.annotations.Nullable;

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
    private final Posing posing;
    private final Optional<GameFiles> files;
    private @Nullable ChatPoses poses;

    public ChatActions(Session session, Body body, Optional<GameFiles> files) {
        this.tasks = session.tasks();
        this.memory = session.attach(new ChatMemory());
        this.posing = new Posing(body.locomotion());
        this.files = files;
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
    public Action<WorldSnapshot> sayWithPoses(String text) {
        var line = knownPoses().split(text);
        return tasks.act(Lane.TALK, task -> posing.say(task, line));
    }

    @Override
    public Action<WorldSnapshot> tell(String name, String text) {
        return talk(task ->
                Speech.tell(task, name, text)
                        .thenApply(answer -> {
                            memory.told(name);
                            return answer;
                        }));
    }

    @Override
    public Action<WorldSnapshot> tell(ClientObject creature, String text) {
        return talk(task -> Speech.tell(task, creature, text));
    }

    @Override
    public Action<WorldSnapshot> retell(String text) {
        return talk(task ->
                Speech.tell(
                        task,
                        memory.lastTold()
                                .orElseThrow(() ->
                                        Failures.impossible("You have told nobody anything yet.")),
                        text));
    }

    @Override
    public Optional<String> lastTeller() {
        return memory.lastTeller();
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
    public Action<WorldSnapshot> reply(ChatChannel channel, String text) {
        var speaker = memory.lastSpeaker(channel);
        return talk(task ->
                Speech.tell(
                        task,
                        speaker.orElseThrow(() ->
                                Failures.impossible(
                                        "Nobody has spoken to you as their patron or monarch on that channel yet.")),
                        text));
    }

    @Override
    public Action<WorldSnapshot> emote(String text) {
        return talk(task -> Speech.emote(task, text));
    }

    @Override
    public Action<WorldSnapshot> pose(String name) {
        var pose = knownPoses().find(name.strip());
        return tasks.act(
                Lane.TALK,
                task ->
                        posing.pose(
                                task,
                                pose.orElseThrow(() ->
                                        Failures.impossible(
                                                "There is no pose called '" + name + "'."))));
    }

    @Override
    public List<String> poses() {
        return knownPoses().names();
    }

    @Override
    public Action<WorldSnapshot> setAway(boolean away) {
        return talk(task -> Away.set(task, away));
    }

    @Override
    public Action<WorldSnapshot> setAwayMessage(String text) {
        return talk(task -> Away.setMessage(task, text));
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
    public Action<WorldSnapshot> clearFriends() {
        return talk(Friends::clear);
    }

    @Override
    public Action<WorldSnapshot> squelch(String name) {
        return setSquelched(name, ChatType.ALL_CHANNELS, true);
    }

    @Override
    public Action<WorldSnapshot> unsquelch(String name) {
        return setSquelched(name, ChatType.ALL_CHANNELS, false);
    }

    @Override
    public Action<WorldSnapshot> setSquelched(String name, ChatType type, boolean squelched) {
        return talk(task -> Squelching.character(task, name, type, squelched));
    }

    @Override
    public Action<WorldSnapshot> setAccountSquelched(String name, boolean squelched) {
        return talk(task -> Squelching.account(task, name, squelched));
    }

    @Override
    public Action<WorldSnapshot> setFiltered(ChatType type, boolean filtered) {
        return talk(task -> Squelching.everyone(task, type, filtered));
    }

    /** On the caller's thread, since the first call reads the DAT files. */
    private synchronized ChatPoses knownPoses() {
        if (poses == null) {
            poses = files.map(GameFiles::dats).map(ChatPoses::of).orElse(ChatPoses.STANDARD);
        }
        return poses;
    }

    private Action<WorldSnapshot> talk(Function<Task, CompletableFuture<Answer>> steps) {
        return tasks.act(Lane.TALK, task -> steps.apply(task).thenApply(Answer::world));
    }
}
