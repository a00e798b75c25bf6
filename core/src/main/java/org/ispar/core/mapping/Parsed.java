package org.ispar.core.mapping;

import java.util.function.Supplier;

/**
 * What came of reading outside input: a value, or the input with what is wrong with it. An importer
 * can carry malformed input along and report all of it at once, and the compiler keeps it from
 * being used as the value.
 *
 * @param <T> the type of a well-formed value
 */
public sealed interface Parsed<T> {
    /**
     * Well-formed input.
     *
     * @param <T> the value's type
     * @param value what it means
     */
    record Valid<T>(T value) implements Parsed<T> {}

    /**
     * Input that means nothing.
     *
     * @param <T> the type that was expected
     * @param input the text as it was given
     * @param problem a sentence that names the input, what is wrong and what would be right
     */
    record Malformed<T>(String input, String problem) implements Parsed<T> {}

    /**
     * Tries a constructor that refuses bad input with an {@link IllegalArgumentException}, whose
     * message becomes the problem.
     */
    static <T> Parsed<T> of(String input, Supplier<T> constructor) {
        try {
            return new Valid<>(constructor.get());
        } catch (IllegalArgumentException refusal) {
            return new Malformed<>(input, String.valueOf(refusal.getMessage()));
        }
    }

    /**
     * The value.
     *
     * @throws IllegalArgumentException with the problem, if the input was malformed
     */
    default T orElseThrow() {
        return switch (this) {
            case Valid<T> valid -> valid.value();
            case Malformed<T> malformed -> throw new IllegalArgumentException(malformed.problem());
        };
    }
}
