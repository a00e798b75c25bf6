package org.ispar.commands.builtin;

import java.util.Optional;
import java.util.regex.Pattern;
import org.ispar.commands.line.CommandException;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;

/** Reads the two ways in which a place is typed. */
final class PlaceWords {
    static final String NUMBER = "(-?\\d+(?:\\.\\d+)?)";

    private static final Pattern EXACT =
            Pattern.compile("(0[xX]\\p{XDigit}{8})" + ("\\s+" + NUMBER).repeat(3));

    private PlaceWords() {}

    /**
     * Empty if the text doesn't look like {@code 42.1N 33.6E}. The command is for the error's
     * example.
     */
    static Optional<MapCoordinates> coordinates(String text, String command) {
        if (!text.strip().matches("(?i)([\\d.]+\\s*[nsew][\\s,]*)+")) {
            return Optional.empty();
        }
        try {
            return Optional.of(MapCoordinates.parse(text));
        } catch (IllegalArgumentException _) {
            throw new CommandException(
                    "Give north or south, then east or west, as in: " + command + " 42.1N 33.6E");
        }
    }

    /** Empty unless the text is a cell and three numbers. */
    static Optional<Position> exact(String text) {
        var match = EXACT.matcher(text);
        if (!match.matches()) {
            return Optional.empty();
        }
        var origin =
                new Vector3(
                        Float.parseFloat(match.group(2)),
                        Float.parseFloat(match.group(3)),
                        Float.parseFloat(match.group(4)));
        return Optional.of(new Position(CellId.parse(match.group(1)), origin, Quaternion.IDENTITY));
    }
}
