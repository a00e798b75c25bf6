package org.ispar.window.sessions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.network.Direction;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.ReplayObserver;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.login.ServerName;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;

/** Tells a capture of the practice world, which needs that world's DATs and no others. */
final class PracticeCaptures {

    private PracticeCaptures() {}

    /**
     * Whether the last server to name itself in it is the practice world. It reads the whole file.
     */
    static boolean isOne(Path capture) throws IOException {
        var names =
                new ReplayObserver() {
                    String last = "";

                    @Override
                    public void onMessage(
                            SessionReplay session,
                            Direction direction,
                            Decoded<?> message,
                            long frame,
                            long nanos) {
                        if (message instanceof Decoded.Known<?> known
                                && known.message() instanceof ServerName server) {
                            last = server.name();
                        }
                    }
                };
        try (var file = new CaptureFile(Files.newInputStream(capture))) {
            new CaptureReplay(file.find(null), () -> new World(WorldSetup.forReplay(), 0), names)
                    .advanceTo(Long.MAX_VALUE);
        }
        return names.last.equals(Sessions.PRACTICE_SERVER_NAME);
    }
}
