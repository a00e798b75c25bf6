package org.ispar.commands.plugin;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.jspecify.annotations.Nullable;

/** What a command gives: text for a person, and a value for a program. */
public final class CommandResult {
    /** Deeper than any of Ispar's own results, and it stops a list that holds itself. */
    private static final int MAX_DEPTH = 32;

    private final String text;
    private final @Nullable Object value;

    private CommandResult(String text, @Nullable Object value) {
        this.text = text;
        this.value = value;
    }

    /**
     * Makes one, with a copy of the value.
     *
     * @param value the result in JSON: a string, a number, a boolean, a guid or null, or maps and
     *     collections of those
     * @throws IllegalArgumentException if it holds anything else, or nests over 32 deep
     */
    public static CommandResult of(String text, @Nullable Object value) {
        return new CommandResult(Objects.requireNonNull(text), copy(value, 0));
    }

    /** What the console shows, with a line break between its lines. */
    public String text() {
        return text;
    }

    /**
     * The result in JSON, as a {@code Map}, a {@code List}, a {@code String}, a {@code Number} or a
     * {@code Boolean}. Empty for null.
     */
    public Optional<Object> value() {
        return Optional.ofNullable(value);
    }

    /**
     * A part of the value, by the keys of maps and the indexes of lists: {@code at("health",
     * "current")}. Empty if there is none.
     */
    public Optional<Object> at(Object... path) {
        var part = value;
        for (var step : path) {
            part =
                    switch (part) {
                        case Map<?, ?> map -> map.get(String.valueOf(step));
                        case List<?> list
                                when step instanceof Integer index
                                        && index >= 0
                                        && index < list.size() ->
                                list.get(index);
                        case null, default -> null;
                    };
        }
        return Optional.ofNullable(part);
    }

    @Override
    public String toString() {
        return text;
    }

    private static @Nullable Object copy(@Nullable Object value, int depth) {
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException(
                    "a command's result may nest only " + MAX_DEPTH + " deep");
        }
        return switch (value) {
            case null -> null;
            case Boolean _,
                    Integer _,
                    Long _,
                    Short _,
                    Byte _,
                    Float _,
                    Double _,
                    BigInteger _,
                    BigDecimal _ ->
                    value;
            case Number other -> other.doubleValue();
            case CharSequence _, ObjectGuid _ -> value.toString();
            case Map<?, ?> map -> {
                var members = new LinkedHashMap<String, @Nullable Object>();
                map.forEach(
                        (key, member) -> members.put(String.valueOf(key), copy(member, depth + 1)));
                yield Collections.unmodifiableMap(members);
            }
            case Collection<?> collection -> {
                var elements = new ArrayList<@Nullable Object>();
                collection.forEach(element -> elements.add(copy(element, depth + 1)));
                yield Collections.unmodifiableList(elements);
            }
            default ->
                    throw new IllegalArgumentException(
                            "a command's result can't hold a "
                                    + value.getClass().getName()
                                    + ". Use maps, lists, strings, numbers and booleans.");
        };
    }
}
