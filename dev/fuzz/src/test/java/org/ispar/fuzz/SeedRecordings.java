package org.ispar.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.network.Direction;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.ReplayObserver;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Message;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;

/** The messages of the sessions that were recorded from ACE. */
final class SeedRecordings {
    private SeedRecordings() {}

    static List<Message> messagesOf(RecordedSession session) {
        var messages = new ArrayList<Message>();
        var observer =
                new ReplayObserver() {
                    @Override
                    public void onMessage(
                            SessionReplay replay,
                            Direction direction,
                            Decoded<?> decoded,
                            long frame,
                            long nanos) {
                        if (decoded instanceof Decoded.Known<?> known) {
                            messages.add(known.message());
                        }
                    }
                };
        try (var file = new CaptureFile(Files.newInputStream(session.capture()))) {
            new CaptureReplay(file.find(null), () -> new World(WorldSetup.forReplay(), 0), observer)
                    .advanceTo(Long.MAX_VALUE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return messages;
    }
}
