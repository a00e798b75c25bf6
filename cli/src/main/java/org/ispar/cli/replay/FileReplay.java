package org.ispar.cli.replay;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.IntConsumer;
import org.ispar.capture.CaptureException;
import org.ispar.capture.file.Capture;
import org.ispar.capture.file.CaptureWarnings;
import org.ispar.capture.file.ReadMeter;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.ParallelSessions;
import org.ispar.capture.replay.ReplayWorlds;
import org.ispar.core.files.FileFailures;
import org.jspecify.annotations.Nullable;

/** Replays every capture of one file into a report. Any number of threads may use it at once. */
record FileReplay(ReplayWorlds worlds, long untilNanos, ReplayReport.Factory reports) {
    /** A file's warnings and errors, for standard error. */
    record Outcome(List<String> warnings, List<String> errors) {}

    /** A capture that has been read as far as it could be. */
    private record Pass(CaptureReplay replay, @Nullable IOException failure) {}

    Outcome run(Input input, OutputStream out, Executor sessionThreads, IntConsumer bytesRead) {
        var warnings = new CaptureWarnings();
        var errors = new CaptureWarnings();
        var source = new CaptureLocation(input.name(), null);
        boolean found = false;
        ReadMeter meter =
                bytes -> {
                    MemoryGuard.require();
                    bytesRead.accept(bytes);
                };
        try (var file = input.opener().open(meter)) {
            for (var capture = file.next(); capture != null; capture = file.next()) {
                found = true;
                var location = new CaptureLocation(input.name(), capture.entry());
                var pass = replay(capture, location, out, sessionThreads);
                pass.replay()
                        .warnings()
                        .forEach(warning -> warnings.add(location + ": " + warning));
                var failure = pass.failure();
                if (failure instanceof CaptureException) {
                    // The rest of its archive may be sound.
                    errors.add(location + ": " + failure.getMessage());
                } else if (failure != null) {
                    throw failure;
                }
            }
            file.warnings().forEach(warning -> warnings.add(source + ": " + warning));
        } catch (IOException e) {
            // A folder may hold other archives, but one that can't be unpacked may have held
            // captures.
            if (input.optional()
                    && !found
                    && e instanceof CaptureException
                    && e.getCause() == null) {
                warnings.add(source + " is skipped: " + e.getMessage());
            } else {
                errors.add(source + ": " + FileFailures.reason(e));
            }
        }
        return new Outcome(warnings.toList(), errors.toList());
    }

    private Pass replay(
            Capture capture, CaptureLocation source, OutputStream out, Executor sessionThreads) {
        var report = reports.start(source, out, capture.clock());
        var pass =
                switch (report) {
                    case ReplayReport.ByMessage observer ->
                            read(new CaptureReplay(capture, worlds, observer));
                    case ReplayReport.BySession<?> bySession ->
                            read(capture, bySession, sessionThreads);
                    case ReplayReport.WithoutWorlds plain ->
                            read(new CaptureReplay(capture, plain::listenerFor));
                };
        var failure = pass.failure();
        report.finish(pass.replay(), failure == null ? null : FileFailures.reason(failure));
        return pass;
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
}
