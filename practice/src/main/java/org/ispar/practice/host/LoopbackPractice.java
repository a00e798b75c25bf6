package org.ispar.practice.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import org.ispar.core.service.PracticeProvider;
import org.ispar.core.service.PracticeProvider.RunningServer;
import org.ispar.practice.assets.PracticeDats;
import org.ispar.practice.saved.SaveFile;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;

/** The built-in world, as the service that the client looks for. */
public final class LoopbackPractice implements PracticeProvider {
    private static final int ANY_PORT = 0;

    @Override
    public LoopbackHost start() throws IOException {
        return LoopbackHost.start(
                WorldFile.builtIn(), ServerOptions.DEFAULT, ANY_PORT, LinkConditions.PERFECT);
    }

    @Override
    public RunningServer resume(Path folder) throws IOException {
        return SavingHost.start(this::start, folder);
    }

    @Override
    public void startOver(Path folder) throws IOException {
        try (var file = new SaveFile(folder)) {
            if (!file.take()) {
                throw new IOException(
                        "another window has the practice world open. Close it first.");
            }
            var _ = file.moveAside("old");
        }
    }

    @Override
    public Path dats(Path cache, DoubleConsumer progress) throws IOException {
        return PracticeDats.ensureBuilt(cache, progress);
    }
}
