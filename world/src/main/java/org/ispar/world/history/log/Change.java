package org.ispar.world.history.log;

import java.util.Locale;
import java.util.function.Function;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.value.Named;
import org.ispar.world.history.HistoryEntry.Kind;
import org.ispar.world.objects.RemovalReason;
import org.jspecify.annotations.Nullable;

/** What one entry of the history says. */
public sealed interface Change {
    Kind kind();

    /** The change in words; {@code names} gives those for another object. */
    String text(Function<ObjectGuid, String> names);

    /** No fewer than the bytes that it keeps alive. */
    int bytes();

    /** The name that the object had then, if this change tells it. */
    default String name() {
        return "";
    }

    /** Whether a later change of the same object, by the same message, may stand for both. */
    default boolean isRepeatedBy(Change later) {
        return false;
    }

    private static int bytesOf(@Nullable Object value) {
        return switch (value) {
            case null -> 0;
            case String text -> 48 + 2 * text.length();
            case Number _, Boolean _ -> 24;
            default -> 96;
        };
    }

    private static String describePlace(
            int holder, int location, int slot, Function<ObjectGuid, String> names) {
        if (holder == 0) {
            return "on its own";
        }
        var name = names.apply(new ObjectGuid(holder));
        if (slot >= 0) {
            return "in " + name + ", slot " + slot;
        }
        return "wielded by " + name + (location == 0 ? "" : " at " + EquipMask.of(location));
    }

    /** The object was described. A slot of -1 with a holder means that it is wielded. */
    record Added(String name, int holder, int location, int slot) implements Change {
        @Override
        public Kind kind() {
            return Kind.ADDED;
        }

        @Override
        public String text(Function<ObjectGuid, String> names) {
            return name + " appeared " + describePlace(holder, location, slot, names);
        }

        @Override
        public int bytes() {
            return 32 + bytesOf(name);
        }
    }

    /** The object went to another holder or slot. */
    record Moved(String name, int from, int holder, int location, int slot) implements Change {
        @Override
        public Kind kind() {
            return Kind.MOVED;
        }

        @Override
        public String text(Function<ObjectGuid, String> names) {
            var left =
                    from == 0 || from == holder
                            ? ""
                            : "left " + names.apply(new ObjectGuid(from)) + "; ";
            return left + "now " + describePlace(holder, location, slot, names);
        }

        @Override
        public int bytes() {
            return 32 + bytesOf(name);
        }
    }

    /** The object was forgotten. */
    record Removed(String name, RemovalReason reason) implements Change {
        @Override
        public Kind kind() {
            return Kind.REMOVED;
        }

        @Override
        public String text(Function<ObjectGuid, String> names) {
            var why =
                    switch (reason) {
                        case DELETED -> "was deleted by the server";
                        case REPLACED -> "was replaced by a new description";
                        case PRUNED ->
                                "was forgotten, being out of sight and out of the player's hands";
                        case TAKEN -> "was used up, merged or given away";
                        case LOGGED_OFF -> "left the world";
                    };
            return (name.isEmpty() ? "it" : name) + " " + why;
        }

        @Override
        public int bytes() {
            return 24 + bytesOf(name);
        }
    }

    /** A property took a value. */
    record PropertySet(Named key, Object value) implements Change {
        @Override
        public Kind kind() {
            return Kind.CHANGED;
        }

        @Override
        public String text(Function<ObjectGuid, String> names) {
            var property = key.name().orElse("property " + key);
            return property.toLowerCase(Locale.ROOT).replace('_', ' ') + " became " + value;
        }

        @Override
        public int bytes() {
            return 40 + bytesOf(value);
        }

        @Override
        public boolean isRepeatedBy(Change later) {
            return later instanceof PropertySet set && set.key.equals(key);
        }
    }

    /** A message was applied, and its name says enough. */
    enum Applied implements Change {
        MESSAGE;

        @Override
        public Kind kind() {
            return Kind.CHANGED;
        }

        @Override
        public String text(Function<ObjectGuid, String> names) {
            return "was updated";
        }

        @Override
        public int bytes() {
            return 0;
        }

        @Override
        public boolean isRepeatedBy(Change later) {
            return later == this;
        }
    }

    /** A message changed nothing. */
    record Ignored(String why) implements Change {
        @Override
        public Kind kind() {
            return Kind.IGNORED;
        }

        @Override
        public String text(Function<ObjectGuid, String> names) {
            return "ignored: " + why;
        }

        @Override
        public int bytes() {
            return 16 + bytesOf(why);
        }

        @Override
        public boolean isRepeatedBy(Change later) {
            return equals(later);
        }
    }
}
