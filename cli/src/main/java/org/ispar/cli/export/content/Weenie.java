package org.ispar.cli.export.content;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.value.Named;
import org.jspecify.annotations.Nullable;

/**
 * A class, as far as the captures show it.
 *
 * @param instances how many were described, each counted once a session
 * @param properties what the class has; a disputed tally is where instances disagree
 * @param rolled what single instances had
 * @param wares what it sells, if it is a vendor
 */
public record Weenie(
        WeenieClassId wcid,
        long instances,
        Sighting first,
        SortedMap<Named, Tally> properties,
        SortedMap<Named, Tally> rolled,
        List<Offer> wares) {
    /** The class's value. For its name, model, icon and looks, an instance's may stand in. */
    public @Nullable Object value(Named key) {
        var tally = properties.get(key);
        tally = tally == null && PropertyRules.NEEDED.contains(key) ? rolled.get(key) : tally;
        return tally == null ? null : tally.value();
    }

    /** Every {@link #value}, in order. */
    public SortedMap<Named, Object> values() {
        var values = new TreeMap<Named, Object>(PropertyNames.ORDER);
        Stream.concat(properties.keySet().stream(), PropertyRules.NEEDED.stream())
                .forEach(key -> {
                    var value = value(key);
                    if (value != null) {
                        values.put(key, value);
                    }
                });
        return values;
    }

    public String name() {
        return value(StringProperty.NAME) instanceof String name ? name : "";
    }

    public ItemType itemType() {
        return ItemType.of(value(IntProperty.ITEM_TYPE) instanceof Integer bits ? bits : 0);
    }

    /** Whether its shop was opened. */
    public boolean hasShop() {
        return properties.containsKey(IntProperty.MERCHANDISE_ITEM_TYPES) || !wares.isEmpty();
    }

    public List<String> texts() {
        return values().values().stream()
                .filter(String.class::isInstance)
                .map(String.class::cast)
                .toList();
    }
}
