package org.ispar.cli.replay;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.commands.text.Plural;
import org.ispar.commands.text.SafeText;
import org.jspecify.annotations.Nullable;

/** The summary for a person: each session's, and the capture's totals. */
final class SummaryReport implements ReplayReport.BySession<List<String>> {
    private final PrintWriter out;
    private final boolean coloured;
    private int sessions;

    SummaryReport(CaptureLocation source, OutputStream out, boolean coloured) {
        this.out = new PrintWriter(out, false, StandardCharsets.UTF_8);
        this.coloured = coloured;
        this.out.println(SessionSummary.bold(SafeText.escape(source.toString()), coloured));
    }

    @Override
    public List<String> describe(SessionReplay ended) {
        return SessionSummary.lines(ended, coloured);
    }

    @Override
    public void print(List<String> lines) {
        sessions++;
        out.println();
        lines.forEach(out::println);
    }

    @Override
    public void finish(CaptureReplay replay, @Nullable String error) {
        out.println();
        out.println(
                Plural.of(replay.frames(), "frame")
                        + " in "
                        + Seconds.rounded(replay.nanos())
                        + ", "
                        + (sessions == 0
                                ? "with no session of the game"
                                : Plural.of(sessions, "session"))
                        + ".");
        out.println();
        out.flush();
    }
}
