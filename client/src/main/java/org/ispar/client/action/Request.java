package org.ispar.client.action;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.GameAction;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * One message to the server, and how its answer is known. Each method adds to it, and gives it
 * back. Its answer is kept apart, so {@link Task#ask} can send it again.
 *
 * {@snippet :
 * Request.immediate("removing a friend", new RemoveFriend(guid))
 *         .doneBy(FriendsUpdate.class)
 *         .refusedBy(Phrases.words("That character is not in your friends list"));
 * }
 */
public final class Request {
    /** For an answer that needs no walk or animation. It allows for several resends. */
    public static final Duration PROMPT = Duration.ofSeconds(15);

    /** ACE leads a character to a thing for at most 15 s, and an animation follows. */
    private static final Duration WALK_AND_ANIMATION = Duration.ofSeconds(20);

    /** Whether the server always answers, or a ping has to show that it won't. */
    enum Kind {
        /** Answered in the handler, or within {@code serverTime} of it, or never. */
        IMMEDIATE,
        /** The same, with nothing sent. */
        LISTENING,
        /** Always answered, in the end. */
        DEFERRED,
        /** Answered when another player has made up their mind. */
        FOR_A_PLAYER
    }

    /** A message that belongs to this request alone, and the error code that it carries. */
    record Owned<M>(MessageMatch<M> match, Function<? super M, WeenieError> code) {
        WeenieError codeOf(Object message) {
            return code.apply(match.type().cast(message));
        }
    }

    final String what;
    final Kind kind;
    final Consumer<TaskHost> sending;
    final List<Owned<?>> owned = new ArrayList<>();
    final List<MessageMatch<?>> watched = new ArrayList<>();
    Duration timeout;
    Duration serverTime;
    Duration costOfARefusal = Duration.ZERO;
    Predicate<Remark> ownRemarks = _ -> false;
    Predicate<Answer> isDone = _ -> false;
    Predicate<Answer> isRefused = _ -> false;
    Predicate<Answer> isGivenUp = _ -> false;
    Function<Answer, Optional<Request>> followUp = _ -> Optional.empty();
    @Nullable GameAction withdrawal;
    boolean ownsRemarks;
    boolean takesAnyComplaint;
    boolean watchesWorld;
    boolean endsAtFence;
    boolean isTimeoutRenewed;
    Predicate<Answer> hasDoneNothing = answer -> !answer.isDone();

    private Request(
            String what,
            Kind kind,
            Consumer<TaskHost> sending,
            Duration timeout,
            Duration serverTime) {
        this.what = what;
        this.kind = kind;
        this.sending = sending;
        this.timeout = timeout;
        this.serverTime = serverTime;
    }

    /**
     * One that the server answers as it handles it, if at all. When the answer is late, a ping
     * shows whether it is still coming.
     *
     * @param what completes "The server refused …" and "The server did not answer …"
     */
    public static Request immediate(String what, GameAction action) {
        return new Request(what, Kind.IMMEDIATE, host -> host.send(action), PROMPT, Duration.ZERO);
    }

    public static Request immediate(String what, ClientMessage message) {
        return new Request(what, Kind.IMMEDIATE, host -> host.send(message), PROMPT, Duration.ZERO);
    }

    /** One that the server always answers, though perhaps only after a walk and an animation. */
    public static Request deferred(String what, GameAction action, Duration timeout) {
        return new Request(
                what, Kind.DEFERRED, host -> host.send(action), timeout, WALK_AND_ANIMATION);
    }

    public static Request deferred(String what, ClientMessage message, Duration timeout) {
        return new Request(
                what, Kind.DEFERRED, host -> host.send(message), timeout, WALK_AND_ANIMATION);
    }

    /** One that another player answers. Once it is abandoned, it holds nothing up. */
    public static Request forAPlayer(String what, GameAction action, Duration timeout) {
        return new Request(what, Kind.FOR_A_PLAYER, host -> host.send(action), timeout, timeout);
    }

    /** Sends nothing: it waits for the rest of an earlier answer, which takes at most this long. */
    public static Request listening(String what, Duration serverTime) {
        return new Request(what, Kind.LISTENING, _ -> {}, PROMPT, Duration.ZERO)
                .takingUpTo(serverTime);
    }

    /** How long after handling it the server may still answer. */
    public Request takingUpTo(Duration time) {
        serverTime = time;
        timeout = mayGoUnanswered() ? PROMPT.plus(time) : timeout;
        return this;
    }

    /** Messages that are part of its answer, and so of no other request's. */
    public <M> Request owning(Class<M> type, Predicate<? super M> test) {
        return owning(type, test, _ -> WeenieError.NONE);
    }

    /** The same, for those whose error code counts as a remark. */
    public <M> Request owning(
            Class<M> type, Predicate<? super M> test, Function<? super M, WeenieError> code) {
        owned.add(new Owned<>(new MessageMatch<>(type, test), code));
        return this;
    }

    /** Remarks that can only be about a request like this one. */
    public Request owning(Predicate<Remark> remarks) {
        ownRemarks = ownRemarks.or(remarks);
        ownsRemarks = true;
        return this;
    }

    /** Also every error and notice that no other request can own, for refusals too many to list. */
    public Request owningAnyComplaint() {
        takesAnyComplaint = true;
        return this;
    }

    /** Messages that its answer keeps as evidence, whoever owns them. */
    public <M> Request watching(Class<M> type, Predicate<? super M> test) {
        watched.add(new MessageMatch<>(type, test));
        return this;
    }

    public Request doneBy(Class<?> type) {
        return doneBy(type, _ -> true);
    }

    public <M> Request doneBy(Class<M> type, Predicate<? super M> test) {
        return owning(type, test).doneWhen(answer -> answer.has(type, test));
    }

    /** Tested whenever the answer has grown. */
    public Request doneWhen(Predicate<Answer> test) {
        isDone = isDone.or(test);
        return this;
    }

    /** Tested after every message. */
    public Request doneWhenWorld(Predicate<WorldSnapshot> test) {
        watchesWorld = true;
        return doneWhen(answer -> test.test(answer.world()));
    }

    public Request refusedBy(Predicate<Remark> remarks) {
        return owning(remarks).refusedWhen(answer -> answer.has(remarks));
    }

    public <M> Request refusedBy(
            Class<M> type, Predicate<? super M> test, Function<? super M, WeenieError> code) {
        return owning(type, test, code).refusedWhen(answer -> answer.has(type, test));
    }

    public Request refusedWhen(Predicate<Answer> test) {
        isRefused = isRefused.or(test);
        return this;
    }

    /** Waits for all that the server says together with "done", which may take it back. */
    public Request endingAtFence() {
        endsAtFence = true;
        return this;
    }

    /**
     * For one that the server repeats by itself: each message that it owns restarts the timeout.
     */
    public Request renewingTimeout() {
        isTimeoutRenewed = true;
        return this;
    }

    /** The caller stops waiting, with the answer so far, though the server would go on. */
    public Request givenUpWhen(Predicate<Answer> test) {
        isGivenUp = test;
        return this;
    }

    /** What is sent when it is cancelled, times out or is given up. */
    public Request withdrawnBy(GameAction action) {
        withdrawal = action;
        return this;
    }

    /** For a server that ends it twice: a {@link #listening} request that takes the second end. */
    public Request followedBy(Function<Answer, Optional<Request>> secondEnd) {
        followUp = secondEnd;
        return this;
    }

    /** Remarks may follow its end at once. They must not pass for the next request's. */
    public Request withTrailingRemarks() {
        return followedBy(_ ->
                Optional.of(
                        listening(what, Duration.ZERO).owning(ownRemarks).owningAnyComplaint()));
    }

    /** How much longer it has to wait after a "too busy", which has started its cooldown. */
    public Request resentAfter(Duration cooldown) {
        costOfARefusal = cooldown;
        return this;
    }

    /** It is not sent again if the server says that the character is busy. */
    public Request sentOnce() {
        hasDoneNothing = _ -> false;
        return this;
    }

    /**
     * For one that ends as "done" however it went. A stray "too busy" must not have it done twice,
     * so it is sent again only if its answer has no other messages than these.
     */
    public Request resentIfOnly(Class<?>... harmless) {
        var types = List.of(harmless);
        hasDoneNothing =
                answer ->
                        answer.all(Object.class).allMatch(kept -> types.contains(kept.getClass()));
        return this;
    }

    boolean mayGoUnanswered() {
        return kind == Kind.IMMEDIATE || kind == Kind.LISTENING;
    }

    boolean isListening() {
        return kind == Kind.LISTENING;
    }

    boolean ownsSameTypeAs(Request other) {
        return owned.stream()
                .anyMatch(mine ->
                        other.owned.stream()
                                .anyMatch(theirs ->
                                        theirs.match().type().equals(mine.match().type())));
    }
}
