package org.ispar.dat.verify;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.ispar.dat.container.DatFile;
import org.ispar.dat.container.DirectoryEntry;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.RecordType;

/**
 * Checks every record of a folder, one at a time. It keeps only their ids, and the records that fit
 * in the cache of its {@link Dats}.
 */
public final class DatVerifier {
    /** For progress: handling a record takes about as long as decoding this many bytes. */
    private static final int OVERHEAD_BYTES = 1024;

    /**
     * How one file did.
     *
     * @param notDecoded records of kinds that Ispar has no use for, whose bytes were only read
     * @param isCutShort whether a damaged directory ended the check
     */
    public record Totals(FileKind file, int records, int notDecoded, int bad, boolean isCutShort) {}

    private final Dats dats;
    private final Consumer<Finding> findings;
    private final DoubleConsumer progress;
    private final KnownIds known = new KnownIds();
    private long allWork;
    private long workDone;

    private DatVerifier(Dats dats, Consumer<Finding> findings, DoubleConsumer progress) {
        this.dats = dats;
        this.findings = findings;
        this.progress = progress;
    }

    /** Passes on each finding as it is made, and the progress from 0 to 1. */
    public static List<Totals> verify(
            Dats dats, Consumer<Finding> findings, DoubleConsumer progress) {
        var verifier = new DatVerifier(dats, findings, progress);
        dats.files().forEach(verifier::collectIds);
        return dats.files().stream().map(verifier::check).toList();
    }

    private void collectIds(DatFile file) {
        var ids = IntStream.builder();
        try {
            file.forEach(entry -> {
                ids.add(entry.id().value());
                allWork += workOf(entry);
            });
        } catch (DatException _) {
            // The second pass meets the same damage, and reports it.
        }
        known.add(file.kind(), ids.build());
    }

    private Totals check(DatFile file) {
        var pass = new FilePass(file);
        boolean isCutShort = false;
        try {
            file.forEach(pass);
        } catch (DatException e) {
            findings.accept(
                    new Finding(file.kind(), DataId.NONE, true, "bad directory", e.reason()));
            pass.bad++;
            isCutShort = true;
        }
        return new Totals(file.kind(), pass.records, pass.notDecoded, pass.bad, isCutShort);
    }

    private static long workOf(DirectoryEntry entry) {
        return OVERHEAD_BYTES + Math.min(entry.size(), DatFile.MAX_RECORD_SIZE);
    }

    private final class FilePass implements Consumer<DirectoryEntry> {
        private final DatFile file;
        private final RecordChecks checks = new RecordChecks(dats, known);
        private DataId previous = DataId.NONE;
        private int records;
        private int notDecoded;
        private int bad;

        FilePass(DatFile file) {
            this.file = file;
        }

        @Override
        public void accept(DirectoryEntry entry) {
            var type = RecordType.of(file.kind(), entry.id());
            var report = new RecordReport(file.kind(), entry.id(), findings);
            if (records > 0 && entry.id().compareTo(previous) <= 0) {
                report.bad(
                        "bad directory",
                        "it is listed after " + previous + ", so look-ups may miss it");
            }
            previous = entry.id();
            checks.check(file, entry, type, report);
            records++;
            notDecoded += type.hasLayout() ? 0 : 1;
            bad += report.isBad() ? 1 : 0;
            workDone += workOf(entry);
            progress.accept((double) workDone / allWork);
        }
    }
}
