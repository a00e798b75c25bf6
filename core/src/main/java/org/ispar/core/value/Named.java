package org.ispar.core.value;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One of the game's enumerations. Unlike a Java {@code enum} it can hold a number that has no name,
 * so nothing that a newer server sends is lost. Each named value has one instance: the public
 * constant of its class.
 */
public abstract class Named {
    private final int value;

    /** Makes a constant, or a value with no name. */
    protected Named(int value) {
        this.value = value;
    }

    /** The constant that equals {@code fresh}, or {@code fresh} if its value has no name. */
    @SuppressWarnings("unchecked") // The constants are those of fresh's own class.
    protected static <T extends Named> T canonical(T fresh) {
        var constant = Constants.of(fresh.getClass()).find(fresh.value());
        return constant == null ? fresh : (T) constant.instance();
    }

    /** Every named value of a class, in rising order. */
    public static <T extends Named> List<T> all(Class<T> type) {
        return Constants.of(type).all().stream()
                .map(constant -> type.cast(constant.instance()))
                .toList();
    }

    /** The number on the wire. */
    public final int value() {
        return value;
    }

    /** The constant's name, if this value has one. */
    public final Optional<String> name() {
        return Optional.ofNullable(Constants.of(getClass()).find(value))
                .map(Constants.Constant::name);
    }

    @Override
    @SuppressWarnings("EqualsGetClass") // Equal numbers of two enumerations are different values.
    public final boolean equals(@Nullable Object other) {
        return other != null && other.getClass() == getClass() && ((Named) other).value == value;
    }

    @Override
    public final int hashCode() {
        return value;
    }

    /** The name, or else the number. */
    @Override
    public String toString() {
        return name().orElseGet(() -> Integer.toUnsignedString(value));
    }
}
