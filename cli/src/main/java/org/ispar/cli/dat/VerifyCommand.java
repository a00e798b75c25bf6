package org.ispar.cli.dat;

import java.util.List;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Progress;
import org.ispar.dat.Dats;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.verify.DatVerifier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ispar dat verify}. */
@Command(
        name = "verify",
        description = {
            "Decode every record and follow its references. Each bad record is named, and the exit is then 1. A reference to nothing is only a warning.",
            "The report holds ids and causes, and none of the game's content, so it can be shared."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar dat verify --dats DIR > report.txt",
            "  ispar dat verify --dats DIR --json"
        })
final class VerifyCommand extends Subcommand {
    /** Enough for the rooms of a landblock and their shapes; the rest is read only once. */
    private static final long CACHE_BYTES = 16L << 20;

    @Option(
            names = "--json",
            description =
                    "Write one line of JSON for each finding and each file, and leave out no warning.")
    private boolean json;

    @Override
    public Integer call() {
        return verify(dat().open(CACHE_BYTES));
    }

    private int verify(Dats dats) {
        // The other files refer to it throughout, so without it their every reference would dangle.
        var _ = dats.require(FileKind.PORTAL);
        var streams = dat().streams();
        var report = new VerifyReport(streams.out(), json);
        List<DatVerifier.Totals> totals;
        try (var progress = new Progress(streams, "Verifying")) {
            totals = DatVerifier.verify(dats, report::add, progress::update);
        }
        report.finish(dats, totals);
        if (totals.stream().anyMatch(file -> file.bad() > 0)) {
            throw new Failure(
                    summary(totals)
                            + " If the game's own client plays with these files, the fault is Ispar's: please send us the report.");
        }
        return 0;
    }

    private static String summary(List<DatVerifier.Totals> totals) {
        if (totals.stream().anyMatch(DatVerifier.Totals::isCutShort)) {
            return "a file's directory is damaged, so its records were not all checked.";
        }
        int bad = totals.stream().mapToInt(DatVerifier.Totals::bad).sum();
        return (bad == 1 ? "1 record is" : bad + " records are") + " bad.";
    }
}
