package org.ispar.cli.replay;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.IntConsumer;
import org.ispar.capture.CaptureException;
import org.ispar.capture.file.Capture;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.file.CaptureWarnings;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.ParallelSessions;
import org.ispar.capture.replay.ReplayWorlds;
import org.ispar.cli.io.Failure;
import org.jspecify.annotations.Nullable;

/** Replays every capture of one file into a report. Any number of threads may use it at once. */
record FileReplay(ReplayWorlds worlds, long untilNanos, ReplayReport.Factory reports) {
    /** A file's warnings and errors, for standard error. */
    record Outcome(List<String> warnings, @Nullable String error) {}

    /** A capture that has been read as far as it could be. */
    private record Pass(CaptureReplay replay, @Nullable IOException failure) {}

    Outcome run(Input input, OutputStream out, Executor sessionThreads, IntConsumer bytesRead) {
        var warnings = new CaptureWarnings();
        var source = new CaptureLocation(input.name(), null);
        boolean found = false;
        try (var file = new CaptureFile(new CountingStream(input.opener().open(), bytesRead))) {
            for (var capture = file.next(); capture != null; capture = file.next()) {
                found = true;
                replay(
                        capture,
                        new CaptureLocation(input.name(), capture.entry()),
                        out,
                        sessionThreads,
                        warnings);
            }
            file.warnings().forEach(warning -> warnings.add(source + ": " + warning));
            return new Outcome(warnings.toList(), null);
        } catch (IOException e) {
            if (input.optional() && !found && e instanceof CaptureException) {
                return new Outcome(List.of(source + " is skipped: " + e.getMessage()), null);
            }
            return new Outcome(warnings.toList(), source + ": " + Failure.reason(e));
        }
    }

    private void replay(
            Capture capture,
            CaptureLocation source,
            OutputStream out,
            Executor sessionThreads,
            CaptureWarnings warnings)
            throws IOException {
        var report = reports.start(source, out);
        var pass =
                switch (report) {
                    case ReplayReport.ByMessage observer ->
                            read(new CaptureReplay(capture, worlds, observer));
                    case ReplayReport.BySession<?> bySession ->
                            read(capture, bySession, sessionThreads);
                };
        var failure = pass.failure();
        report.finish(pass.replay(), failure == null ? null : Failure.reason(failure));
        pass.replay().warnings().forEach(warning -> warnings.add(source + ": " + warning));
        if (failure != null) {
            throw failure;
        }
    }

    private <R> Pass read(Capture capture, ReplayReport.BySession<R> report, Executor threads) {
        var sessions = new ParallelSessions<>(worlds, threads, report::describe, report::print);
        var pass = read(new CaptureReplay(capture, sessions::listenerFor));
        sessions.finish();
        return pass;
    }

    private Pass read(CaptureReplay replay) {
        IOException failure = null;
        try {
            replay.advanceTo(untilNanos);
        } catch (IOException e) {
            failure = e;
        }
        replay.finish();
        return new Pass(replay, failure);
    }

    private static final class CountingStream extends FilterInputStream {
        private final IntConsumer bytesRead;

        CountingStream(InputStream in, IntConsumer bytesRead) {
            super(in);
            this.bytesRead = bytesRead;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            MemoryGuard.require();
            int count = in.read(into, offset, length);
            bytesRead.accept(Math.max(count, 0));
            return count;
        }
    }
}
