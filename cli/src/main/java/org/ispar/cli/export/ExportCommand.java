package org.ispar.cli.export;

import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.ispar.capture.replay.ReplayWorlds;
import org.ispar.cli.export.format.CsvExport;
import org.ispar.cli.export.format.SqlExport;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Streams;
import org.ispar.cli.io.Usage;
import org.ispar.cli.replay.CaptureInputs;
import org.ispar.cli.replay.ContentOptions;
import org.ispar.commands.text.SafeText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code ispar export}. */
@Command(
        description = {
            "Merge captures into classes, spawns and vendors' lists.",
            "Writes CSV, or SQL for ACE's world database. Players are left out."
        },
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar export samples/town.pcap --out town",
            "  ispar export pcaps.7z --out holtburg --landblock A9B4 --since 2017-01-01",
            "  ispar export captures/ --out drudges --format sql --regex drudge"
        })
public final class ExportCommand implements Callable<Integer> {
    enum Format {
        CSV,
        SQL
    }

    private final Streams streams;

    @Spec private @Nullable CommandSpec spec;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "The folder to write to.")
    private Path out = Path.of("");

    @Option(
            names = "--format",
            paramLabel = "csv|sql",
            description = "What to write (default: csv).")
    private Format format = Format.CSV;

    @Option(names = "--force", description = "Replace the files of an earlier export.")
    private boolean force;

    @Option(
            names = "--delete-first",
            description =
                    "Have the SQL delete each class and spawn from the database before adding it.")
    private boolean deleteFirst;

    @Mixin private ContentOptions filters = new ContentOptions();

    @Mixin private CaptureInputs inputs = new CaptureInputs();

    public ExportCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        inputs.check();
        Usage.require(
                spec, !out.toString().isEmpty(), "--out is empty. For this folder, give a dot");
        Usage.require(
                spec,
                !deleteFirst || format == Format.SQL,
                "--delete-first goes with --format sql");
        var survey = new Survey(filters.toFilter());
        var content = format == Format.SQL ? SqlExport.files(deleteFirst) : CsvExport.TABLES;
        var folder =
                new ExportFolder(
                        out,
                        Stream.concat(content.stream(), CsvExport.NOTES.stream()).toList(),
                        force);
        folder.check();
        boolean allRead =
                inputs.replay(
                        streams,
                        ReplayWorlds.plain(),
                        Long.MAX_VALUE,
                        (source, _, clock) -> survey.reportFor(source, clock));
        var selection = survey.finish();
        survey.warnings().forEach(streams::warn);
        if (selection.weenies().isEmpty()) {
            if (!allRead || folder.wouldReplace()) {
                throw new Failure("nothing is written, since no object was found.");
            }
            streams.warn(
                    survey.filter().isEmpty()
                            ? "the captures describe no object"
                            : "no object matches the filters");
        }
        folder.write(selection);
        if (format == Format.SQL) {
            SqlExport.warnings(selection, deleteFirst).forEach(streams::warn);
        }
        streams.out()
                .printf(
                        Locale.ROOT,
                        "%s: classes %d, spawns %d, vendors %d, conflicts %d%n",
                        SafeText.escape(out.toString()),
                        selection.weenies().size(),
                        selection.spawns().size(),
                        selection.vendors().size(),
                        selection.conflicts());
        return allRead ? 0 : 1;
    }
}
