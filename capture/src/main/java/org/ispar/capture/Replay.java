package org.ispar.capture;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.file.CaptureWarnings;
import org.ispar.capture.file.ReadMeter;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.ReplayObserver;
import org.ispar.capture.replay.ReplayWorlds;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.world.Event;
import org.jspecify.annotations.Nullable;

/**
 * A cursor in a capture, which rebuilds each client's world as it moves. It streams, so the file
 * may be of any size. It is for one thread at a time, and calls its listeners on that thread.
 *
 * <pre>{@code
 * try (var replay = Replay.open(Path.of("town.pcap"))) {
 *     replay.seek(Duration.ofSeconds(20));
 *     replay.sessions().getFirst().world().inventory().forEach(item -> System.out.println(item.name()));
 * }
 * }</pre>
 */
public final class Replay implements Closeable {
    /** More than one person's capture has; {@link Builder#onSessionEnd} gets every one. */
    private static final int MAX_ENDED_SESSIONS = 64;

    private final Path path;
    private final @Nullable String entry;
    private final ReplayWorlds worlds;
    private final @Nullable BiConsumer<ReplayedSession, Event> eventListener;
    private final Consumer<ReplayedSession> endListener;
    private final CaptureWarnings datWarnings = new CaptureWarnings();
    private Pass pass;

    private Replay(Builder builder) throws IOException {
        path = builder.path;
        entry = builder.entry;
        worlds = ReplayWorlds.of(builder.dats, true, datWarnings::add);
        eventListener = builder.eventListener;
        endListener = builder.endListener;
        pass = new Pass();
    }

    /**
     * Opens a pcap or pcapng file, plain or in gzip; of a zip, the first capture. The cursor is
     * before the first frame.
     *
     * @throws CaptureException if the file is no capture
     */
    public static Replay open(Path file) throws IOException {
        return builder(file).open();
    }

    /** Starts to describe a replay with listeners or other options. */
    public static Builder builder(Path file) {
        return new Builder(file);
    }

    /**
     * Moves to a time since the capture's first frame. The same time always gives the same worlds,
     * so {@link #time} is a checkpoint that this or any later replay of the file can resume from.
     * Going back reads the file again from its start: the sessions are then new ones, and the
     * listeners hear everything again.
     *
     * @return false if the capture ends before that time; the cursor is then at the end, and every
     *     session has ended
     */
    public boolean seek(Duration time) throws IOException {
        long nanos = Math.max(0, TimeUnit.NANOSECONDS.convert(time));
        if (nanos < pass.cursor.nanos()) {
            pass.file.close();
            pass = new Pass();
        }
        return pass.cursor.advanceTo(nanos);
    }

    /** Moves to the capture's end, which ends every session. */
    public void playToEnd() throws IOException {
        pass.cursor.advanceTo(Long.MAX_VALUE);
    }

    /** Where the cursor is, since the capture's first frame. */
    public Duration time() {
        return Duration.ofNanos(pass.cursor.nanos());
    }

    /** The sessions so far, by their start: those that go on, and the last 64 that ended. */
    public List<ReplayedSession> sessions() {
        return List.copyOf(pass.sessions.values());
    }

    /**
     * What has been wrong with the file or the DATs so far, such as a cut end, in words for a
     * person.
     */
    public List<String> warnings() {
        return Stream.concat(pass.cursor.warnings().stream(), datWarnings.toList().stream())
                .toList();
    }

    /** Closes the file. Snapshots stay good. */
    @Override
    public void close() throws IOException {
        pass.file.close();
    }

    /** The options of a replay. */
    public static final class Builder {
        private final Path path;
        private @Nullable String entry;
        private @Nullable Path dats;
        private @Nullable BiConsumer<ReplayedSession, Event> eventListener;
        private Consumer<ReplayedSession> endListener = _ -> {};

        private Builder(Path path) {
            this.path = path;
        }

        /** Picks one capture of a zip archive, by its full name there. */
        public Builder entry(String name) {
            entry = name;
            return this;
        }

        /** Uses the DAT files in a folder, for the ground and for what is in sight in a dungeon. */
        public Builder dats(Path folder) {
            dats = folder;
            return this;
        }

        /** Adds a listener for every event of every session's world, in order. */
        public Builder onEvent(BiConsumer<ReplayedSession, Event> listener) {
            eventListener = eventListener == null ? listener : eventListener.andThen(listener);
            return this;
        }

        /**
         * Adds a listener for each session's end: soon after a disconnect, after a long silence, or
         * with the capture.
         */
        public Builder onSessionEnd(Consumer<ReplayedSession> listener) {
            endListener = endListener.andThen(listener);
            return this;
        }

        /**
         * Opens the file. The cursor is before the first frame.
         *
         * @throws CaptureException if the file is no capture
         */
        public Replay open() throws IOException {
            return new Replay(this);
        }
    }

    /** One reading of the file from its start. */
    private final class Pass implements ReplayObserver {
        final Map<SessionReplay, ReplayedSession> sessions = new LinkedHashMap<>();
        final Deque<SessionReplay> ended = new ArrayDeque<>();
        final CaptureFile file;
        final CaptureReplay cursor;

        Pass() throws IOException {
            file = new CaptureFile(path, ReadMeter.NONE);
            try {
                cursor = new CaptureReplay(file.find(entry), worlds, this);
            } catch (IOException e) {
                file.close();
                throw e instanceof CaptureException
                        ? new CaptureException(path + ": " + e.getMessage())
                        : e;
            }
        }

        @Override
        public void onStart(SessionReplay session) {
            var view = new ReplayedSession(session);
            sessions.put(session, view);
            var listener = eventListener;
            if (listener != null) {
                session.world().listen(event -> listener.accept(view, event));
            }
        }

        @Override
        public void onEnd(SessionReplay session) {
            var view = Objects.requireNonNull(sessions.get(session));
            ended.add(session);
            if (ended.size() > MAX_ENDED_SESSIONS) {
                sessions.remove(ended.removeFirst());
            }
            endListener.accept(view);
        }
    }
}
