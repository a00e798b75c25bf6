package org.ispar.cli.replay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.ispar.capture.replay.ReplayWorlds;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Streams;
import org.ispar.cli.io.Usage;
import org.ispar.core.files.FileFailures;
import org.ispar.core.identity.ObjectGuid;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code ispar replay}. */
@Command(
        description = {
            "Replay packet captures into the world model.",
            "Reads pcap and pcapng, plain or in gzip, zip or 7z. Needs no DATs and no keys."
        },
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar replay samples/town.pcap",
            "  ispar replay samples/town.pcap --json --until 20",
            "  ispar replay samples/town.pcap --history 0x80000005",
            "  ispar replay captures/ --objects --text sword",
            "  ispar replay captures/ --messages --opcode CreateObject,0x00C9",
            "  zstdcat old.pcap.zst | ispar replay -"
        })
public final class ReplayCommand implements Callable<Integer> {
    private static final double NANOS_PER_SECOND = 1e9;

    private final Streams streams;
    private final AtomicBoolean foundHistory = new AtomicBoolean();

    @Spec private @Nullable CommandSpec spec;

    @Mixin private CaptureInputs inputs = new CaptureInputs();

    @Option(
            names = "--json",
            description =
                    "Print one JSON line for each capture: its sessions, their counts and their worlds.")
    private boolean json;

    @Option(names = "--messages", description = "Print every message, decoded, one JSON line each.")
    private boolean messages;

    @Option(
            names = "--objects",
            description =
                    "Print every object that was ever seen, with its appraisal, one JSON line each.")
    private boolean objects;

    @Option(
            names = "--history",
            paramLabel = "GUID",
            converter = SearchOptions.GuidConverter.class,
            description = "Tell what happened to one object.")
    private @Nullable ObjectGuid history;

    @Option(
            names = "--until",
            paramLabel = "SECONDS",
            description = "Stop so long after each capture's first frame.")
    private double until = Double.POSITIVE_INFINITY;

    @Mixin private SearchOptions filters = new SearchOptions();

    @Mixin private ContentOptions content = new ContentOptions();

    @Option(
            names = "--dats",
            paramLabel = "DIR",
            description = "The game's DAT files, for what is in sight in a dungeon.")
    private @Nullable Path dats;

    public ReplayCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        var search = checkedSearch();
        boolean allRead =
                inputs.replay(
                        streams, worlds(), Math.round(until * NANOS_PER_SECOND), reports(search));
        if (history != null && allRead && !foundHistory.get()) {
            streams.warn(
                    "nothing is known of "
                            + history
                            + ". Find a thing's guid with --objects --text NAME.");
        }
        return allRead ? 0 : 1;
    }

    private ReplayFilter checkedSearch() {
        Usage.require(spec, until >= 0, "--until takes seconds from 0 up");
        inputs.check();
        Usage.require(
                spec,
                Stream.of(messages, objects, history != null).filter(given -> given).count() <= 1,
                "give only one of --messages, --objects and --history");

        ReplayFilter search;
        try {
            search = filters.toSearch(content.toFilter());
        } catch (IllegalArgumentException e) {
            throw Usage.mistake(spec, String.valueOf(e.getMessage()));
        }
        Usage.require(
                spec,
                history == null || search.isEmpty(),
                "the filters are for --messages and --objects, not --history");
        return search;
    }

    private ReplayWorlds worlds() {
        try {
            return ReplayWorlds.of(dats, history != null, streams::warn);
        } catch (IOException e) {
            throw new Failure(FileFailures.reason(e), e);
        }
    }

    private ReplayReport.Factory reports(ReplayFilter search) {
        var guid = history;
        if (guid != null) {
            return (source, out, _) ->
                    new HistoryReport(source, out, guid, json, () -> foundHistory.set(true));
        }
        if (objects) {
            return (source, out, clock) -> new ObjectsReport(source, out, clock, search);
        }
        if (messages || !search.isEmpty()) {
            return (source, out, clock) -> new MessagesReport(source, out, clock, search);
        }
        if (json) {
            return (source, out, _) -> new JsonReport(source, out);
        }
        boolean coloured = streams.isColoured();
        return (source, out, _) -> new SummaryReport(source, out, coloured);
    }
}
