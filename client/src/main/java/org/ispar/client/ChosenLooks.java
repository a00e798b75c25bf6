package org.ispar.client;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a new character or for the barber, by the numbers that {@link LookChoices} gives. What
 * isn't chosen is the usual for a new character, and stays as it is at the barber's. It is
 * immutable, and each {@code with} method gives a changed copy.
 *
 * <pre>{@code
 * ChosenLooks.NONE.withStyle(LookPart.HAIR, 3).withColor(LookPart.HAIR, 2).withShade(LookPart.SKIN, 0.8)
 * }</pre>
 */
public final class ChosenLooks {
    /** Nothing chosen yet. */
    public static final ChosenLooks NONE = new ChosenLooks(Map.of(), Map.of(), Map.of(), null);

    /** The style of {@link LookPart#HEADGEAR} that leaves the head bare. */
    public static final int NO_HEADGEAR = 0;

    private final Map<LookPart, Integer> styles;
    private final Map<LookPart, Integer> colors;
    private final Map<LookPart, Double> shades;
    private final @Nullable Boolean trait;

    private ChosenLooks(
            Map<LookPart, Integer> styles,
            Map<LookPart, Integer> colors,
            Map<LookPart, Double> shades,
            @Nullable Boolean trait) {
        this.styles = styles;
        this.colors = colors;
        this.shades = shades;
        this.trait = trait;
    }

    /** A copy with the style of this {@link LookChoices.Style#number}. */
    public ChosenLooks withStyle(LookPart part, int number) {
        return with(new ChosenLooks(Map.of(part, number), Map.of(), Map.of(), null));
    }

    /** A copy with the colour of this {@link LookChoices.Color#number}. */
    public ChosenLooks withColor(LookPart part, int number) {
        return with(new ChosenLooks(Map.of(), Map.of(part, number), Map.of(), null));
    }

    /** A copy with a shade from 0 to 1. */
    public ChosenLooks withShade(LookPart part, double shade) {
        return with(new ChosenLooks(Map.of(), Map.of(), Map.of(part, shade), null));
    }

    /**
     * A copy with the heritage's {@link LookChoices#trait} on or off. Only a barber turns it off.
     */
    public ChosenLooks withTrait(boolean shown) {
        return new ChosenLooks(styles, colors, shades, shown);
    }

    /** A copy with all that is chosen in other looks. */
    public ChosenLooks with(ChosenLooks changes) {
        return new ChosenLooks(
                merged(styles, changes.styles),
                merged(colors, changes.colors),
                merged(shades, changes.shades),
                changes.trait == null ? trait : changes.trait);
    }

    /** The number of a part's style, if one is chosen. */
    public OptionalInt style(LookPart part) {
        return number(styles.get(part));
    }

    /** The number of a part's colour, if one is chosen. */
    public OptionalInt color(LookPart part) {
        return number(colors.get(part));
    }

    /** A part's shade, if one is chosen. */
    public OptionalDouble shade(LookPart part) {
        var shade = shades.get(part);
        return shade == null ? OptionalDouble.empty() : OptionalDouble.of(shade);
    }

    /** Whether the heritage's trait shows, if that is chosen. */
    public Optional<Boolean> trait() {
        return Optional.ofNullable(trait);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChosenLooks looks
                && styles.equals(looks.styles)
                && colors.equals(looks.colors)
                && shades.equals(looks.shades)
                && Objects.equals(trait, looks.trait);
    }

    @Override
    public int hashCode() {
        return Objects.hash(styles, colors, shades, trait);
    }

    @Override
    public String toString() {
        return "ChosenLooks[styles=%s, colors=%s, shades=%s, trait=%s]"
                .formatted(styles, colors, shades, trait);
    }

    private static OptionalInt number(@Nullable Integer number) {
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }

    private static <V> Map<LookPart, V> merged(Map<LookPart, V> base, Map<LookPart, V> changes) {
        var all = new EnumMap<LookPart, V>(LookPart.class);
        all.putAll(base);
        all.putAll(changes);
        return all;
    }
}
