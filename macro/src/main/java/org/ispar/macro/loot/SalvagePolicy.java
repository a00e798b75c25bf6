package org.ispar.macro.loot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.core.terms.Material;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.text.ValueLines;

/** Which bags of salvage a profile combines. It is immutable. */
public final class SalvagePolicy {
    private static final int MAX_MATERIALS = 1_000;

    /** VTank's, for a profile with no such block. Workmanship doesn't matter for an imbue. */
    static final SalvagePolicy USUAL =
            new SalvagePolicy(
                    List.of(1.0, 7.0, 9.0, 10.0),
                    Stream.of(
                                    Material.AGATE,
                                    Material.AQUAMARINE,
                                    Material.AZURITE,
                                    Material.BLACK_GARNET,
                                    Material.BLACK_OPAL,
                                    Material.BLOODSTONE,
                                    Material.CARNELIAN,
                                    Material.CITRINE,
                                    Material.EMERALD,
                                    Material.FIRE_OPAL,
                                    Material.HEMATITE,
                                    Material.IMPERIAL_TOPAZ,
                                    Material.IVORY,
                                    Material.JET,
                                    Material.LAVENDER_JADE,
                                    Material.LEATHER,
                                    Material.MALACHITE,
                                    Material.PERIDOT,
                                    Material.RED_GARNET,
                                    Material.RED_JADE,
                                    Material.ROSE_QUARTZ,
                                    Material.SUNSTONE,
                                    Material.WHITE_SAPPHIRE,
                                    Material.YELLOW_TOPAZ,
                                    Material.ZIRCON)
                            .collect(Collectors.toMap(material -> material, _ -> List.of(1.0))),
                    Map.of());

    /** Where each range begins. A gap belongs to the range before it. */
    final List<Double> usualRanges;

    final Map<Material, List<Double>> ranges;
    final Map<Material, Integer> values;

    private SalvagePolicy(
            List<Double> usualRanges,
            Map<Material, List<Double>> ranges,
            Map<Material, Integer> values) {
        this.usualRanges = usualRanges;
        this.ranges = Map.copyOf(ranges);
        this.values = Map.copyOf(values);
    }

    /** The number of the range that a workmanship is in. Salvage of one range may be combined. */
    public int rangeOf(Material material, double workmanship) {
        return (int)
                ranges.getOrDefault(material, usualRanges).stream()
                        .takeWhile(start -> start <= workmanship)
                        .count();
    }

    /**
     * The pyreals that bags of a material must be worth together before they are made into a full
     * one; empty if they are filled at any worth.
     */
    public OptionalInt leastValue(Material material) {
        var value = values.get(material);
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }

    /** It goes by the contents, since a real file states a wrong length. */
    static SalvagePolicy read(ValueLines lines) throws MacroFileException {
        lines.whole("the salvage block's version");
        var usual = ranges(lines);
        var ranges = new HashMap<Material, List<Double>>();
        for (int left = lines.count("the number of materials", MAX_MATERIALS); left > 0; left--) {
            ranges.put(Material.of(lines.whole("a material")), ranges(lines));
        }
        // Older files have no values.
        var values = new HashMap<Material, Integer>();
        int left = lines.isNextWhole() ? lines.count("the number of materials", MAX_MATERIALS) : 0;
        for (; left > 0; left--) {
            values.put(Material.of(lines.whole("a material")), lines.whole("a value"));
        }
        return new SalvagePolicy(usual, ranges, values);
    }

    private static List<Double> ranges(ValueLines lines) throws MacroFileException {
        var starts = new ArrayList<Double>();
        for (var range : lines.text("the ranges of workmanship").split("[,;]", -1)) {
            if (!range.isBlank()) {
                starts.add(lines.asDecimal(range.split("-", 2)[0], "a workmanship"));
            }
        }
        return List.copyOf(starts);
    }
}
