package org.ispar.practice.worldfile;

import java.util.regex.Pattern;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.catalogue.Island;
import org.jspecify.annotations.Nullable;

/** Reads the keys that say where something is: {@code landblock, room, at, heading}. */
final class PlaceReader {
    private static final Pattern FOUR_DIGITS = Pattern.compile("(?i)\\s*(0x)?\\p{XDigit}{4}\\s*");

    /** No dungeon reaches further from its landblock's corner. */
    private static final int MAX_METRES = 2_000;

    /** What a place that can't be read is taken for, while the reader looks for more mistakes. */
    private static final LandblockId STAND_IN = new LandblockId(0, 0);

    private PlaceReader() {}

    static LandblockId landblock(Section section) {
        var number =
                section.require("landblock") ? fourDigits(section, "landblock", "0xA9B4") : null;
        if (number == null) {
            return STAND_IN;
        }
        var landblock = new LandblockId(number >> 8, number & 0xFF);
        if (!landblock.cell(1).isPossible()) {
            section.reject("landblock", "landblock " + landblock + " is off the map");
        }
        return landblock;
    }

    /** A place that names its own landblock. */
    static Position position(Section section) {
        return position(section, landblock(section));
    }

    static Position position(Section section, LandblockId landblock) {
        var rotation = Quaternion.ofHeading(section.number("heading", -360, 360));
        var room = room(section, landblock);
        var at = section.numbers("at");
        boolean outdoors = !section.has("room");
        boolean sound =
                (at.size() == 3 || (at.size() == 2 && outdoors))
                        && at.stream().allMatch(PlaceReader::isNear);
        if (!sound) {
            if (section.require("at")) {
                section.reject(
                        "at",
                        "'at' must be "
                                + (outdoors ? "[x, y] or " : "")
                                + "[x, y, z], in metres from the landblock's corner"
                                + at.stream()
                                        .filter(metres -> !isNear(metres))
                                        .findFirst()
                                        .map(metres ->
                                                "; "
                                                        + metres
                                                        + " is not a number from -"
                                                        + MAX_METRES
                                                        + " to "
                                                        + MAX_METRES)
                                        .orElse(""));
            }
            return new Position(landblock.cell(1), Vector3.ZERO, rotation);
        }
        float x = at.get(0).floatValue();
        float y = at.get(1).floatValue();
        if (outdoors && (Math.min(x, y) < 0 || Math.max(x, y) >= LandblockId.SIZE)) {
            section.reject(
                    "at", "outdoors, x and y are at least 0 and less than " + LandblockId.SIZE);
        }
        float z = at.size() == 3 ? at.get(2).floatValue() : Island.groundHeight(landblock, x, y);
        return new Position(
                room == null ? landblock.outdoorCellAt(x, y) : room,
                new Vector3(x, y, z),
                rotation);
    }

    private static boolean isNear(Number metres) {
        return Math.abs(metres.doubleValue()) <= MAX_METRES;
    }

    private static @Nullable CellId room(Section section, LandblockId landblock) {
        var number = fourDigits(section, "room", "0x0100");
        if (number == null) {
            return null;
        }
        var room = landblock.cell(number);
        if (!room.isIndoors()) {
            section.reject("room", "rooms are numbered from 0x0100 to 0xFFFD");
        }
        return room;
    }

    private static @Nullable Integer fourDigits(Section section, String key, String example) {
        var text = section.text(key);
        if (text == null) {
            return null;
        }
        if (!FOUR_DIGITS.matcher(text).matches()) {
            section.reject(
                    key,
                    "'%s' is not a %s: give four hex digits, as in \"%s\""
                            .formatted(text, key, example));
            return null;
        }
        return CellId.parse(text).value();
    }
}
