package org.ispar.cli.dat;

import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import java.util.regex.Pattern;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Streams;
import org.ispar.core.files.FileFailures;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.container.DatException;
import org.ispar.dat.terrain.Landscape;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** {@code ispar dat height}. */
@Command(
        name = "height",
        description = {
            "Read lines of CELL X Y, and print the height of the ground for each.",
            "X and Y are metres from the south-west corner of the cell's landblock. A line that has no answer gets NaN."
        },
        footerHeading = "%nExample:%n",
        footer = "  echo 0xA9B40021 104.9 15.1 | ispar dat height --dats DIR")
final class HeightCommand extends Subcommand {
    /** A real line has some 40 characters. */
    private static final int MAX_LINE = 1024;

    private static final Pattern BLANKS = Pattern.compile("\\s+");

    @Override
    public Integer call() {
        return dat().withDats(dats -> {
            var landscape = new Landscape(dats.requireWorld());
            try {
                return answer(landscape, dat().streams());
            } catch (IOException e) {
                throw new Failure("can't read standard input: " + FileFailures.reason(e), e);
            }
        });
    }

    private static int answer(Landscape landscape, Streams streams) throws IOException {
        var input = streams.text();
        int exit = 0;
        long number = 1;
        for (var line = nextLine(input); line != null; line = nextLine(input), number++) {
            if (line.isBlank()) {
                continue;
            }
            try {
                streams.out().print(String.format(Locale.ROOT, "%.4f\n", height(landscape, line)));
            } catch (IllegalArgumentException | DatException e) {
                streams.out().print("NaN\n");
                streams.error("line " + number + ": " + e.getMessage());
                exit = 1;
            }
            // This also flushes, for a caller that waits for each answer.
            if (!input.ready() && streams.out().checkError()) {
                break;
            }
        }
        return exit;
    }

    private static float height(Landscape landscape, String line) {
        var words = BLANKS.split(line.strip(), -1);
        if (words.length != 3 || line.length() > MAX_LINE) {
            throw new IllegalArgumentException("give CELL X Y, as in 0xA9B40021 104.9 15.1");
        }
        var landblock = CellId.parse(words[0]).landblock();
        float x = metres(words[1]);
        float y = metres(words[2]);
        var ground = landscape.ground(landblock);
        if (ground == null) {
            throw new IllegalArgumentException("the cell file has no landblock " + landblock);
        }
        return ground.heightAt(x, y);
    }

    private static float metres(String word) {
        float metres;
        try {
            metres = Float.parseFloat(word);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("'" + word + "' is not a number", e);
        }
        if (!(metres >= 0 && metres <= LandblockId.SIZE)) {
            throw new IllegalArgumentException(
                    word + " is outside the landblock, which runs from 0 to " + LandblockId.SIZE);
        }
        return metres;
    }

    /** The next line, cut just past the bound; null at the end. */
    private static @Nullable String nextLine(Reader input) throws IOException {
        var line = new StringBuilder();
        int character = input.read();
        for (; character >= 0 && character != '\n'; character = input.read()) {
            if (line.length() <= MAX_LINE) {
                line.append((char) character);
            }
        }
        return character < 0 && line.isEmpty() ? null : line.toString();
    }
}
