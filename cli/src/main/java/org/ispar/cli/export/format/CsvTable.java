package org.ispar.cli.export.format;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ispar.cli.export.content.Sighting;
import org.ispar.commands.text.SafeText;
import org.jspecify.annotations.Nullable;

/** Rows whose text stays text, in a spreadsheet and on a terminal. */
final class CsvTable {
    /** What a spreadsheet takes as the start of a formula. */
    private static final String FORMULA_STARTS = "=+-@";

    private final CsvWriter csv;

    /**
     * Starts with the headings, which are given with spaces between them. Every table ends with a
     * capture and a date.
     */
    CsvTable(Writer out, String headings) {
        csv = CsvWriter.builder().bufferSize(0).build(out);
        csv.writeRecord((headings + " capture date").split(" "));
    }

    /** A null is an empty cell. */
    void row(Sighting seen, List<? extends @Nullable Object> cells) {
        var texts = new ArrayList<String>(cells.size() + 2);
        cells.forEach(value -> texts.add(cell(value)));
        texts.add(cell(seen.capture()));
        texts.add(cell(seen.date()));
        csv.writeRecord(texts);
    }

    void row(Sighting seen, @Nullable Object... cells) {
        row(seen, Arrays.asList(cells));
    }

    private static String cell(@Nullable Object value) {
        if (!(value instanceof String text)) {
            return value == null ? "" : PlainValues.text(value);
        }
        var safe = SafeText.escape(text);
        var start = safe.stripLeading();
        return !start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0 ? "'" + safe : safe;
    }
}
