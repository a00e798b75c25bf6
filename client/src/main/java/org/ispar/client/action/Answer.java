package org.ispar.client.action;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.ActionException;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.WorldSnapshot;

/** What the server has said to one sending of a request. Only the ledger adds to it. */
public final class Answer {
    /**
     * More than a fight of a quarter of an hour, or a list of all commands. The oldest go first.
     */
    private static final int MAX_KEPT = 4096;

    /** How the wait for it ended. */
    public enum Ending {
        DONE,
        REFUSED,
        /** The server has handled the request, and said neither. */
        SILENT,
        /** The caller stopped waiting. */
        GIVEN_UP
    }

    private final String what;
    private final TaskHost host;
    private final WorldSnapshot before;
    private final long sentNanos;
    private final Deque<Object> messages = new ArrayDeque<>(4);
    private final Deque<Remark> remarks = new ArrayDeque<>(0);
    private final Deque<Remark> overheard = new ArrayDeque<>(0);
    private Ending ending = Ending.GIVEN_UP;
    private boolean wasAbandoned;

    Answer(String what, TaskHost host) {
        this.what = what;
        this.host = host;
        this.before = host.world();
        this.sentNanos = host.nowNanos();
    }

    public Ending ending() {
        return ending;
    }

    public boolean isDone() {
        return ending == Ending.DONE;
    }

    /** Whether the caller stopped waiting before the server had finished. */
    public boolean wasAbandoned() {
        return wasAbandoned;
    }

    /** The world as the request was sent. */
    public WorldSnapshot before() {
        return before;
    }

    /** The world now. */
    public WorldSnapshot world() {
        return host.world();
    }

    /** The time since the request was sent. */
    public Duration age() {
        return Duration.ofNanos(host.nowNanos() - sentNanos);
    }

    /** The messages of a type that the request owned or watched, in order. */
    public <M> Stream<M> all(Class<M> type) {
        return messages.stream().filter(type::isInstance).map(type::cast);
    }

    public boolean has(Class<?> type) {
        return all(type).findAny().isPresent();
    }

    public <M> boolean has(Class<M> type, Predicate<? super M> test) {
        return all(type).anyMatch(test);
    }

    /** The first of a type that is known to have come, as the one that ended the request has. */
    public <M> M get(Class<M> type) {
        return all(type).findFirst().orElseThrow();
    }

    /** The remarks that the request owned, in order. */
    public List<Remark> remarks() {
        return List.copyOf(remarks);
    }

    public boolean has(Predicate<Remark> test) {
        return remarks.stream().anyMatch(test);
    }

    /** The remarks that came meanwhile and that no request owned. They prove nothing. */
    public List<Remark> overheard() {
        return List.copyOf(overheard);
    }

    /** A refusal in the server's words. */
    public ActionException refusal() {
        var last =
                overheard.stream().filter(line -> !isFightTalk(line)).reduce((_, later) -> later);
        return refusal(
                "The server refused "
                        + what
                        + ", and gave no reason."
                        + last.map(line -> " It last said: " + line.text()).orElse(""));
    }

    /** The same, with our own words in case it gave none. */
    public ActionException refusal(String otherwise) {
        return refusal(_ -> true, otherwise);
    }

    /** The same, from only some of the remarks. */
    public ActionException refusal(Predicate<Remark> reasons, String otherwise) {
        var given = remarks.stream().filter(reasons).toList();
        // "The action was cancelled" is what ACE adds when it has no better code.
        var code =
                given.stream()
                        .filter(remark -> remark.kind() == Remark.Kind.ERROR)
                        .min(
                                Comparator.comparing(remark ->
                                        remark.error().equals(WeenieError.ACTION_CANCELLED)));
        var words =
                given.stream()
                        .filter(remark -> remark.kind() != Remark.Kind.ERROR)
                        .map(remark -> remark.text().strip())
                        .distinct()
                        .collect(Collectors.joining(" "));
        var message = words.isEmpty() ? code.map(Remark::text).orElse(otherwise) : words;
        return code.map(remark -> new ActionException(remark.error(), message))
                .orElseGet(() -> Failures.refused(message));
    }

    void keep(Object message) {
        add(messages, message);
    }

    void own(Remark remark) {
        add(remarks, remark);
    }

    void overhear(Remark remark) {
        add(overheard, remark);
    }

    void abandon() {
        wasAbandoned = true;
    }

    void end(Ending how) {
        ending = how;
    }

    private static boolean isFightTalk(Remark line) {
        return Stream.of(
                        ChatType.COMBAT,
                        ChatType.COMBAT_ENEMY,
                        ChatType.COMBAT_SELF,
                        ChatType.MAGIC,
                        ChatType.SPELLCASTING)
                .anyMatch(line::isChat);
    }

    private static <T> void add(Deque<T> kept, T item) {
        if (kept.size() == MAX_KEPT) {
            kept.removeFirst();
        }
        kept.addLast(item);
    }
}
