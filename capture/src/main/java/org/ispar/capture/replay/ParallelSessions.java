package org.ispar.capture.replay;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ispar.capture.network.Direction;
import org.ispar.capture.session.SessionListener;
import org.ispar.capture.session.TrackedSession;
import org.ispar.world.model.World;
import org.jspecify.annotations.Nullable;

/**
 * Replays a capture's sessions on other threads than the one that reads it, for a caller who wants
 * only each session's final result. The reader gathers a round of messages, hands each session its
 * share, and then waits for the round before, so two rounds at most are in memory.
 *
 * @param <R> what is made of a session that has ended
 */
public final class ParallelSessions<R> {
    /** Most sessions fit in one round, and are then replayed while their world is in the cache. */
    static final int ROUND_BYTES = 1 << 19;

    /** Bounds the results that wait, however few messages the sessions have. */
    static final int MAX_ENDS_IN_ROUND = 256;

    private static final ReplayObserver NOBODY = new ReplayObserver() {};

    private record Round<R>(
            MessageLog log, CompletableFuture<?> work, List<CompletableFuture<R>> results) {}

    private final Supplier<World> worlds;
    private final Executor threads;
    private final Function<SessionReplay, R> describe;
    private final Consumer<R> results;

    /** Those that have a share of this round; the ended ones are in the order of their ends. */
    private final SequencedSet<Session> sharing = new LinkedHashSet<>();

    private MessageLog log = new MessageLog(ROUND_BYTES);
    private int ends;
    private @Nullable Round<R> running;

    /**
     * Starts nothing until a round is full.
     *
     * @param threads must not be kept busy by readers, which wait for them
     * @param describe called on those threads, with a session that has ended
     * @param results called on the reader's thread, in the order in which the sessions ended
     */
    public ParallelSessions(
            Supplier<World> worlds,
            Executor threads,
            Function<SessionReplay, R> describe,
            Consumer<R> results) {
        this.worlds = worlds;
        this.threads = threads;
        this.describe = describe;
        this.results = results;
    }

    public SessionListener listenerFor(TrackedSession track) {
        return new Session(track);
    }

    /** Waits for the result of every session, once they have all ended. */
    public void finish() {
        var last = handOver();
        if (running != null) {
            collect(running);
        }
        collect(last);
    }

    private void startRound(int leastBytes) {
        var before = running;
        running = handOver();
        if (before != null) {
            collect(before);
            before.log().clear();
        }
        log =
                before != null && before.log().hasRoomFor(leastBytes)
                        ? before.log()
                        : new MessageLog(Math.max(ROUND_BYTES, leastBytes));
    }

    private Round<R> handOver() {
        var work = new ArrayList<CompletableFuture<?>>();
        var ended = new ArrayList<CompletableFuture<R>>();
        for (var session : sharing) {
            var played = session.playShare();
            if (session.hasEnded) {
                ended.add(played.thenApply(describe));
            } else {
                work.add(played);
            }
        }
        sharing.clear();
        ends = 0;
        work.addAll(ended);
        return new Round<>(
                log, CompletableFuture.allOf(work.toArray(CompletableFuture[]::new)), ended);
    }

    private void collect(Round<R> round) {
        try {
            // Unlike join, this ends when the reader is told to stop, and the threads with it.
            round.work().get();
        } catch (ExecutionException e) {
            throw new CompletionException(e.getCause());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the replay was interrupted");
        }
        round.results().forEach(result -> results.accept(result.join()));
    }

    private final class Session implements SessionListener {
        private final TrackedSession track;
        private IntList share = new IntArrayList();
        private @Nullable CompletableFuture<SessionReplay> played;
        private boolean hasEnded;

        Session(TrackedSession track) {
            this.track = track;
        }

        @Override
        public void onMessage(
                Direction direction, byte[] bytes, int offset, int length, long frame, long nanos) {
            makeRoom(length);
            share.add(log.addMessage(direction, bytes, offset, length, frame, nanos));
        }

        @Override
        public void onTime(long nanos) {
            makeRoom(0);
            share.add(log.addTime(nanos));
        }

        @Override
        public void onEnd() {
            hasEnded = true;
            sharing.addLast(this);
            if (++ends == MAX_ENDS_IN_ROUND) {
                startRound(0);
            }
        }

        private void makeRoom(int messageBytes) {
            if (!log.hasRoomFor(messageBytes)) {
                startRound(messageBytes);
            }
            if (share.isEmpty()) {
                sharing.add(this);
            }
        }

        /** Each share waits for the one before it, so one thread at a time has the world. */
        CompletableFuture<SessionReplay> playShare() {
            var from = log;
            var entries = share;
            boolean isLast = hasEnded;
            share = new IntArrayList();
            Function<SessionReplay, SessionReplay> play =
                    replay -> {
                        entries.forEach(entry -> from.play(entry, replay));
                        if (isLast) {
                            replay.onEnd();
                        }
                        return replay;
                    };
            played =
                    played == null
                            ? CompletableFuture.supplyAsync(
                                    () ->
                                            play.apply(
                                                    new SessionReplay(track, worlds.get(), NOBODY)),
                                    threads)
                            : played.thenApplyAsync(play, threads);
            return played;
        }
    }
}
