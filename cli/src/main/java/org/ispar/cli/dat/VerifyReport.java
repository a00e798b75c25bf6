package org.ispar.cli.dat;

import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.text.Plural;
import org.ispar.dat.Dats;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.RecordType;
import org.ispar.dat.verify.DatVerifier;
import org.ispar.dat.verify.Finding;
import tools.jackson.core.JsonGenerator;

/** What {@code ispar dat verify} prints. It has no path, so that it gives away no user's name. */
final class VerifyReport {
    /** Retail has thousands of one-way portals, which must not bury the rest. */
    private static final int WARNINGS_SHOWN_OF_A_KIND = 20;

    private final PrintStream out;
    private final boolean json;
    private final Map<String, Integer> warningsByKind = new TreeMap<>();

    VerifyReport(PrintStream out, boolean json) {
        this.out = out;
        this.json = json;
    }

    void add(Finding finding) {
        var severity = finding.isBad() ? "bad" : "warning";
        var type = RecordType.of(finding.file(), finding.id());
        boolean isOfRecord = !finding.id().isNone();
        if (json) {
            print(line -> {
                line.writeStringProperty("severity", severity)
                        .writeStringProperty("file", finding.file().toString());
                if (isOfRecord) {
                    line.writeStringProperty("id", finding.id().toString())
                            .writeStringProperty("type", type.toString());
                }
                line.writeStringProperty("rule", finding.rule())
                        .writeStringProperty("cause", finding.cause());
            });
        } else if (finding.isBad()
                || warningsByKind.merge(type + ", " + finding.rule(), 1, Integer::sum)
                        <= WARNINGS_SHOWN_OF_A_KIND) {
            var record = isOfRecord ? " " + finding.id() + " (" + type + ")" : "";
            out.println(
                    String.join(
                            ": ",
                            severity,
                            finding.file().fileName() + record,
                            finding.rule(),
                            finding.cause()));
        }
    }

    void finish(Dats dats, List<DatVerifier.Totals> totals) {
        warningsByKind.forEach((kind, count) -> {
            if (count > WARNINGS_SHOWN_OF_A_KIND) {
                out.println("warning: " + kind + ": " + count + " in all; --json lists them");
            }
        });
        totals.forEach(file -> addTotals(file, iteration(dats, file.file())));
        for (var kind : FileKind.values()) {
            if (!json && totals.stream().noneMatch(file -> file.file() == kind)) {
                out.println(kind.fileName() + ": not here");
            }
        }
    }

    private void addTotals(DatVerifier.Totals totals, OptionalInt iteration) {
        if (json) {
            print(line -> {
                line.writeStringProperty("file", totals.file().toString());
                iteration.ifPresent(patches -> line.writeNumberProperty("iteration", patches));
                line.writeNumberProperty("records", totals.records())
                        .writeNumberProperty("notDecoded", totals.notDecoded())
                        .writeNumberProperty("bad", totals.bad());
            });
        } else {
            out.println(
                    totals.file().fileName()
                            + (iteration.isPresent() ? ", iteration " + iteration.getAsInt() : "")
                            + ": "
                            + Plural.of(totals.records(), "record")
                            + ", "
                            + totals.bad()
                            + " bad"
                            + (totals.notDecoded() > 0
                                    ? ", "
                                            + totals.notDecoded()
                                            + " of kinds that Ispar doesn't decode"
                                    : ""));
        }
    }

    private static OptionalInt iteration(Dats dats, FileKind file) {
        var iteration = Dats.unlessDamaged(() -> dats.iteration(file));
        return iteration == null ? OptionalInt.empty() : OptionalInt.of(iteration.total());
    }

    private void print(Consumer<JsonGenerator> properties) {
        out.print(
                JsonLines.text(line -> {
                    properties.accept(line.writeStartObject());
                    line.writeEndObject();
                })
                        + "\n");
    }
}
