package org.ispar.client.creation;

import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Plain words for a colour. The DAT files only number theirs, and each set of files in its own way.
 */
final class ColorNames {
    /** Each name, by the hue in degrees at which it begins. */
    private static final NavigableMap<Double, String> HUES =
            Collections.unmodifiableNavigableMap(
                    new TreeMap<>(
                            Map.of(
                                    0.0, "red", 15.0, "orange", 42.0, "yellow", 70.0, "green",
                                    165.0, "teal", 195.0, "blue", 260.0, "purple", 315.0, "pink",
                                    345.0, "red")));

    private ColorNames() {}

    static String of(int rgb) {
        int red = rgb >> 16 & 0xFF;
        int green = rgb >> 8 & 0xFF;
        int blue = rgb & 0xFF;
        int most = Math.max(red, Math.max(green, blue));
        int spread = most - Math.min(red, Math.min(green, blue));
        double brightness = most / 255.0;
        if (brightness < 0.12 || (brightness < 0.25 && spread < 16)) {
            return "black";
        }
        double saturation = (double) spread / most;
        if (saturation < 0.18) {
            return brightness > 0.8 ? "white" : "grey";
        }
        double degrees =
                Math.toDegrees(Math.atan2(Math.sqrt(3) * (green - blue), 2.0 * red - green - blue));
        var hue = Objects.requireNonNull(HUES.floorEntry((degrees + 360) % 360)).getValue();
        if (hue.equals("orange") && (brightness < 0.7 || saturation < 0.5)) {
            hue = brightness < 0.7 ? "brown" : "tan";
        } else if (brightness > 0.7 && saturation < 0.4) {
            return "light " + hue;
        }
        return brightness < 0.35 ? "dark " + hue : hue;
    }
}
