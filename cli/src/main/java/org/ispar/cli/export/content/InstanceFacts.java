package org.ispar.cli.export.content;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.object.WeenieDescription;
import org.jspecify.annotations.Nullable;

/** What one message tells of one instance, sorted into what its class has and what is its own. */
public final class InstanceFacts {
    /** How an instance came by its properties. */
    public enum Origin {
        /** As its class has them. */
        PLAIN,
        /** The treasure system rolled them, which a workmanship shows. */
        LOOT,
        /** It copies whoever died. */
        CORPSE;

        public static Origin of(WeenieDescription weenie) {
            if (weenie.objectFlags().has(ObjectFlags.CORPSE)) {
                return CORPSE;
            }
            return weenie.workmanship() == null ? PLAIN : LOOT;
        }
    }

    record Fact(Named key, Object value, boolean isOfClass) {}

    /** Far longer than any of the game's, and it fits the database's column in any encoding. */
    static final int MAX_TEXT = 16_000;

    /** The database numbers properties in 16 bits. */
    private static final int MAX_KEY = 0xFFFF;

    private final Origin origin;
    private final List<Fact> all = new ArrayList<>(32);

    InstanceFacts(Origin origin) {
        this.origin = origin;
    }

    /** Sorts it by the rules. A null value is none. */
    void add(Named key, @Nullable Object value) {
        switch (origin) {
            case PLAIN -> put(key, value, !PropertyRules.STATE.contains(key));
            case LOOT -> put(key, value, PropertyRules.KEPT_BY_LOOT.contains(key));
            case CORPSE ->
                    put(key, PropertyRules.KEPT_BY_CORPSE.contains(key) ? value : null, true);
        }
    }

    void put(Named key, @Nullable Object value, boolean isOfClass) {
        boolean fits =
                switch (value) {
                    case null -> false;
                    case Float number -> Float.isFinite(number);
                    case Double number -> Double.isFinite(number);
                    case String text -> text.length() <= MAX_TEXT;
                    default -> true;
                };
        if (value != null
                && fits
                && Integer.compareUnsigned(key.value(), MAX_KEY) <= 0
                && !PropertyRules.LEFT_OUT.contains(key)) {
            all.add(
                    new Fact(
                            key,
                            value instanceof Float number ? (Object) number.doubleValue() : value,
                            isOfClass));
        }
    }

    List<Fact> all() {
        return all;
    }
}
