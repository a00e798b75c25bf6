package org.ispar.dat.record.table;

import java.util.function.ToIntFunction;
import org.ispar.core.terms.Attribute;
import org.ispar.core.wire.layout.Wire;

/**
 * How much of a skill or vital comes from the attributes.
 *
 * @param second is none where only one attribute counts
 */
@Wire
public record Formula(
        int bonus,
        int firstFactor,
        int secondFactor,
        int divisor,
        Attribute first,
        Attribute second) {
    /**
     * The formula's value for a creature's attributes, rounded to the nearest; 0 if it has no
     * divisor.
     */
    public int apply(ToIntFunction<Attribute> attributes) {
        if (divisor == 0) {
            return 0;
        }
        double sum =
                bonus
                        + term(first, firstFactor, attributes)
                        + term(second, secondFactor, attributes);
        return (int) Math.floor(sum / divisor + 0.5);
    }

    private static double term(
            Attribute attribute, int factor, ToIntFunction<Attribute> attributes) {
        return attribute.equals(Attribute.NONE)
                ? 0
                : (double) factor * attributes.applyAsInt(attribute);
    }
}
