package org.ispar.cli.dat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.ispar.dat.container.DatException;
import org.ispar.dat.container.DatFile;
import org.ispar.dat.container.DirectoryEntry;
import org.ispar.dat.record.RecordType;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code ispar dat list}. */
@Command(
        name = "list",
        description =
                "List every record, one a line: its file, id, type and size, with tabs between.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar dat list --dats DIR",
            "  ispar dat list --dats DIR --file portal | grep Setup"
        })
final class ListCommand extends Subcommand {
    @Mixin private final FileChoice choice = new FileChoice();

    @Override
    public Integer call() {
        var kind = choice.kind(dat());
        return dat().withDats(
                        dats -> list(kind == null ? dats.files() : List.of(dats.require(kind))));
    }

    private int list(List<DatFile> files) {
        var streams = dat().streams();
        int exit = 0;
        for (var file : files) {
            try {
                file.forEach(entry ->
                        streams.out()
                                .writeBytes(line(file, entry).getBytes(StandardCharsets.UTF_8)));
            } catch (DatException e) {
                streams.error(String.valueOf(e.getMessage()));
                exit = 1;
            }
        }
        return exit;
    }

    private static String line(DatFile file, DirectoryEntry entry) {
        return file.kind()
                + "\t"
                + entry.id()
                + "\t"
                + RecordType.of(file.kind(), entry.id())
                + "\t"
                + file.sizeOf(entry)
                + "\n";
    }
}
