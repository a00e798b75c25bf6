package org.ispar.commands.appraisal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.value.Named;
import org.ispar.core.wire.Table;
import org.ispar.protocol.message.appraisal.AppraisalResultBuilder;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.table.AppraisalRecord;
import org.ispar.world.objects.table.Descriptions;
import org.ispar.world.objects.table.ObjectRecord;

/** Builds a thing that has been appraised. */
final class Appraised {
    private static final ObjectGuid GUID = new ObjectGuid(0x80000001);

    private final WeenieDescriptionBuilder weenie =
            new WeenieDescriptionBuilder()
                    .name("Thing")
                    .wcid(new WeenieClassId(1))
                    .icon(DataId.NONE);
    private final AppraisalResultBuilder result =
            new AppraisalResultBuilder().guid(GUID).success(true);
    private final Map<Named, Object> properties = new LinkedHashMap<>();

    Appraised(ItemType type, ObjectFlags flags) {
        weenie.itemType(type).objectFlags(flags);
    }

    static Appraised item() {
        return new Appraised(ItemType.MISC, ObjectFlags.NONE);
    }

    Appraised with(Named key, Object value) {
        properties.put(key, value);
        return this;
    }

    Appraised and(UnaryOperator<AppraisalResultBuilder> more) {
        var _ = more.apply(result);
        return this;
    }

    ClientObject build() {
        result.ints(table(IntProperty.class, Integer.class))
                .longs(table(LongProperty.class, Long.class))
                .bools(table(BoolProperty.class, Boolean.class))
                .floats(table(FloatProperty.class, Double.class))
                .strings(table(StringProperty.class, String.class))
                .dataIds(table(DataIdProperty.class, DataId.class));
        var row = Descriptions.standalone(GUID, weenie.build());
        return new ObjectRecord(
                GUID,
                row.template(),
                row.flags(),
                row.place(),
                row.told(),
                row.stamps(),
                AppraisalRecord.of(result.build()));
    }

    private <K, V> Table<K, V> table(Class<K> keys, Class<V> values) {
        var ofKind = new LinkedHashMap<K, V>();
        properties.forEach((key, value) -> {
            if (keys.isInstance(key)) {
                ofKind.put(keys.cast(key), values.cast(value));
            }
        });
        return Table.of(16, ofKind);
    }
}
