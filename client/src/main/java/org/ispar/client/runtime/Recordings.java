package org.ispar.client.runtime;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.ispar.capture.recording.Recorder;
import org.ispar.client.session.Session;

/**
 * The files being recorded to. Sessions that name the same one share it, and the last to leave
 * closes it, unless something else holds it open.
 */
final class Recordings {
    private record Shared(Recorder recorder, Set<Object> users) {}

    private final Map<Path, Shared> open = new HashMap<>();
    private final Consumer<String> warnings;

    Recordings(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    /** Keeps the file open until this user leaves. */
    synchronized Recorder hold(Object user, Path file) throws IOException {
        var shared = open.get(file);
        if (shared == null) {
            shared = new Shared(Recorder.create(file, false, warnings), new HashSet<>());
            open.put(file, shared);
        }
        shared.users().add(user);
        return shared.recorder();
    }

    void join(Session session, Path file) throws IOException {
        var recorder = hold(session, file);
        session.add((time, source, destination, datagram, length) ->
                recorder.record(
                        ChronoUnit.NANOS.between(Instant.EPOCH, time),
                        source,
                        destination,
                        datagram,
                        0,
                        length));
    }

    /** Closing may wait for the disk, and holds up no other session. */
    void leave(Object user, Path file) {
        release(user, file).ifPresent(Recorder::close);
    }

    private synchronized Optional<Recorder> release(Object user, Path file) {
        var shared = open.get(file);
        if (shared == null || !shared.users().remove(user) || !shared.users().isEmpty()) {
            return Optional.empty();
        }
        open.remove(file);
        return Optional.of(shared.recorder());
    }
}
