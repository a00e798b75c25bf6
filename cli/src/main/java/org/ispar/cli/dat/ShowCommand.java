package org.ispar.cli.dat;

import java.util.ArrayList;
import java.util.List;
import org.ispar.cli.io.Failure;
import org.ispar.commands.json.JsonFields;
import org.ispar.commands.json.JsonLines;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.WireException;
import org.ispar.core.wire.WireReader;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.RecordType;
import org.ispar.dat.record.Records;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code ispar dat show}. */
@Command(
        name = "show",
        description = "Print records as JSON, one a line.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar dat show 0x02000001 --dats DIR",
            "  ispar dat show 0xA9B4FFFE --cell --dats DIR"
        })
final class ShowCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "ID",
            converter = Converters.Id.class,
            description = "A record's id, in hex.")
    private List<DataId> ids = new ArrayList<>();

    @Mixin private final FileChoice choice = new FileChoice();

    @Override
    public Integer call() {
        var kind = choice.kind(dat());
        var lines = new JsonLines(dat().streams().out());
        return dat().withDats(dats ->
                dat().forEach(ids, id -> show(FileChoice.find(dats, kind, id), lines)));
    }

    private static void show(FileChoice.Found found, JsonLines lines) {
        var file = found.file();
        var id = found.entry().id();
        var type = RecordType.of(file.kind(), id);
        if (!type.hasLayout()) {
            throw new Failure(
                    file.path()
                            + ": record "
                            + id
                            + " is of type "
                            + type
                            + ", which Ispar doesn't decode. 'ispar dat extract' gives its bytes.");
        }
        var bytes = file.read(found.entry());
        var in = new WireReader(bytes);
        DatRecord record;
        try {
            record = Records.read(type, in);
        } catch (WireException e) {
            throw file.badRecord(id, e.getMessage());
        }
        lines.line(json -> {
            var sink = new JsonFields(json);
            sink.name("file").text(file.kind().toString());
            sink.name("id").identity(id);
            sink.name("type").text(type.toString());
            sink.name("size").integer(bytes.length);
            sink.name("unreadBytes").integer(in.remaining());
            Records.describe(sink.name("fields"), record);
        });
        lines.flush();
    }
}
