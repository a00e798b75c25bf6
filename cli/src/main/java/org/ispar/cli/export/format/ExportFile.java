package org.ispar.cli.export.format;

import java.io.IOException;
import java.io.Writer;

/** One file of an export. */
public record ExportFile(String name, Contents contents) {
    /** Writes the file's text. */
    public interface Contents {
        void write(Selection selection, Writer out) throws IOException;
    }
}
