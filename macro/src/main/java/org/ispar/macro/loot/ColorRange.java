package org.ispar.macro.loot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.macro.text.MacroText;

/**
 * The colours that are near one.
 *
 * @param hueLimit degrees, with no wrap at 360
 * @param shadeLimit a distance in the plane of saturation and value
 */
record ColorRange(int rgb, double hueLimit, double shadeLimit) {
    private static final Map<String, List<Integer>> ARMOR_PARTS = readArmorParts();

    private record Hsv(double hue, double saturation, double value) {
        static Hsv of(int rgb) {
            int red = rgb >> 16 & 0xFF;
            int green = rgb >> 8 & 0xFF;
            int blue = rgb & 0xFF;
            int most = Math.max(red, Math.max(green, blue));
            double span = most - Math.min(red, Math.min(green, blue));
            if (span == 0) {
                return new Hsv(0, 0, most / 255.0);
            }
            double sixths =
                    most == red
                            ? (green - blue) / span
                            : most == green ? 2 + (blue - red) / span : 4 + (red - green) / span;
            return new Hsv((sixths * 60 + 360) % 360, span / most, most / 255.0);
        }
    }

    /** The palettes that make up a part of an armour, by the name that VTank's editor gives it. */
    static Optional<List<Integer>> palettesOf(String part) {
        return Optional.ofNullable(ARMOR_PARTS.get(part));
    }

    boolean isOn(JudgedItem item, IntPredicate among) {
        var palettes = item.palettes();
        return IntStream.range(0, palettes.size())
                .filter(among)
                .flatMap(index -> item.color(palettes.get(index)).stream())
                .anyMatch(this::contains);
    }

    boolean contains(int color) {
        var middle = Hsv.of(rgb);
        var other = Hsv.of(color);
        return Math.abs(middle.hue - other.hue) <= hueLimit
                && Math.hypot(middle.saturation - other.saturation, middle.value - other.value)
                        <= shadeLimit;
    }

    @Override
    public String toString() {
        return "near #%06X".formatted(rgb);
    }

    private static Map<String, List<Integer>> readArmorParts() {
        return MacroText.shipped(ColorRange.class, "armor-parts.tsv")
                .text()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", 2))
                .collect(
                        Collectors.toUnmodifiableMap(
                                row -> row[0],
                                row ->
                                        Stream.of(row[1].split(" ", -1))
                                                .map(Integer::valueOf)
                                                .toList()));
    }
}
