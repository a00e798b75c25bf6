package org.ispar.world.objects.table;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.PositionProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.world.objects.PropertySet;
import org.jspecify.annotations.Nullable;

/** Typed access to properties that are stored untyped. A key's class fixes its value's. */
public interface StoredProperties extends PropertySet {
    /** The value of a key of any kind. */
    @Nullable Object find(Named key);

    /** Gives every key with its value; where a key comes twice, the later value counts. */
    void forEachProperty(BiConsumer<Named, Object> action);

    default int intOr(Named key, int absent) {
        return find(key) instanceof Integer value ? value : absent;
    }

    @Override
    default OptionalInt get(IntProperty key) {
        return findInt(key);
    }

    @Override
    default OptionalInt get(Attribute key) {
        return findInt(key);
    }

    @Override
    default OptionalInt get(Vital key) {
        return findInt(key);
    }

    @Override
    default OptionalLong get(LongProperty key) {
        return find(key) instanceof Long value ? OptionalLong.of(value) : OptionalLong.empty();
    }

    @Override
    default Optional<Boolean> get(BoolProperty key) {
        return Optional.ofNullable((Boolean) find(key));
    }

    @Override
    default OptionalDouble get(FloatProperty key) {
        return find(key) instanceof Number value
                ? OptionalDouble.of(value.doubleValue())
                : OptionalDouble.empty();
    }

    @Override
    default Optional<String> get(StringProperty key) {
        return Optional.ofNullable((String) find(key));
    }

    @Override
    default Optional<DataId> get(DataIdProperty key) {
        return Optional.ofNullable((DataId) find(key));
    }

    @Override
    default Optional<ObjectGuid> get(GuidProperty key) {
        return Optional.ofNullable((ObjectGuid) find(key)).filter(guid -> !guid.isNone());
    }

    @Override
    default Optional<Position> get(PositionProperty key) {
        return Optional.ofNullable((Position) find(key));
    }

    @Override
    default Map<Named, Object> properties() {
        var byKind = Comparator.comparing((Named key) -> key.getClass().getName());
        var all = new TreeMap<Named, Object>(byKind.thenComparingInt(Named::value));
        forEachProperty(all::put);
        all.keySet().removeIf(Detail.class::isInstance);
        return Collections.unmodifiableMap(all);
    }

    private OptionalInt findInt(Named key) {
        return find(key) instanceof Integer value ? OptionalInt.of(value) : OptionalInt.empty();
    }
}
