package org.ispar.cli.dat;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.DataId;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code ispar dat extract}. */
@Command(
        name = "extract",
        description = "Write the raw bytes of records, each as ID.bin.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar dat extract 0x02000001 0x0E00000E --dats DIR --out raw",
            "  ispar dat extract 0xA9B4FFFF --cell --dats DIR --out raw"
        })
final class ExtractCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "ID",
            converter = Converters.Id.class,
            description = "A record's id, in hex.")
    private List<DataId> ids = new ArrayList<>();

    @Mixin private final OutputFolder out = new OutputFolder();

    @Mixin private final FileChoice choice = new FileChoice();
    @Mixin private final Output output = new Output();

    @Override
    public Integer call() {
        var kind = choice.kind(dat());
        return dat().withDats(dats -> {
            var folder = out.make();
            return dat().forEach(
                            ids,
                            id -> {
                                var found = FileChoice.find(dats, kind, id);
                                output.write(
                                        folder.resolve(id + ".bin"),
                                        found.file().read(found.entry()));
                            });
        });
    }
}
