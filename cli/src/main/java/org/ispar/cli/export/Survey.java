package org.ispar.cli.export;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.ispar.capture.file.CaptureClock;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.session.SessionListener;
import org.ispar.capture.session.TrackedSession;
import org.ispar.cli.export.content.ContentMerger;
import org.ispar.cli.export.format.Selection;
import org.ispar.cli.replay.CaptureLocation;
import org.ispar.cli.replay.ContentFilter;
import org.ispar.cli.replay.ReplayReport;
import org.jspecify.annotations.Nullable;

/**
 * One export's reading of its captures, which every thread shares.
 *
 * @param malformed counts the descriptions, appraisals and shops that could not be decoded
 * @param undescribed counts the appraisals of things whose class is not known
 */
record Survey(
        ContentFilter filter, ContentMerger merger, LongAdder malformed, LongAdder undescribed) {
    Survey(ContentFilter filter) {
        this(filter, new ContentMerger(), new LongAdder(), new LongAdder());
    }

    ReplayReport reportFor(CaptureLocation source, CaptureClock clock) {
        var capture = source.toString();
        return new ReplayReport.WithoutWorlds() {
            @Override
            public SessionListener listenerFor(TrackedSession session) {
                return new SessionSurvey(Survey.this, capture, clock);
            }

            @Override
            public void finish(CaptureReplay replay, @Nullable String error) {}
        };
    }

    /** What was left out against the user's wish. */
    List<String> warnings() {
        var warnings = new ArrayList<String>();
        if (malformed.sum() > 0) {
            warnings.add(
                    "messages that can't be decoded, and are left out: "
                            + malformed
                            + "; 'ispar replay' shows them");
        }
        if (undescribed.sum() > 0) {
            warnings.add(
                    "appraisals of things that their capture never describes, which are left out: "
                            + undescribed);
        }
        return warnings;
    }

    /** Classes and patterns are matched last, since a vendor's rows also name its wares. */
    Selection finish() {
        return new Selection(
                merger.finish(undescribed),
                weenie ->
                        filter.matchesClass(weenie.wcid())
                                && filter.matchesAnyText(weenie.texts()));
    }
}
