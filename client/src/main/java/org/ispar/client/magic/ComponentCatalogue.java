package org.ispar.client.magic;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.client.SpellComponent;
import org.ispar.client.SpellComponent.Kind;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.dat.Dats;
import org.ispar.dat.record.magic.SpellComponentTable;
import org.ispar.dat.record.table.DualEnumIdMap;
import org.jspecify.annotations.Nullable;

/**
 * The DAT files' spell components. One that they give no weenie class can't be carried, and is left
 * out.
 */
public final class ComponentCatalogue {
    /** By kind, and then as the game numbers them. */
    public static final Comparator<SpellComponent> ORDER =
            Comparator.comparing(SpellComponent::kind)
                    .thenComparingInt(component -> ((Row) component).number());

    private static final DataId WEENIE_CLASSES = new DataId(0x27000002);

    private record Row(int number, String name, Kind kind, WeenieClassId weenieClass, DataId icon)
            implements SpellComponent {
        @Override
        public String toString() {
            return name;
        }
    }

    private final Map<Integer, SpellComponent> byNumber = new HashMap<>();
    private final Map<WeenieClassId, SpellComponent> byClass = new HashMap<>();

    /** With no files it has none. */
    ComponentCatalogue(@Nullable Dats dats) {
        var table =
                dats == null
                        ? null
                        : Dats.unlessDamaged(
                                () -> dats.find(SpellComponentTable.class, SpellComponentTable.ID));
        var classes =
                dats == null
                        ? null
                        : Dats.unlessDamaged(() -> dats.find(DualEnumIdMap.class, WEENIE_CLASSES));
        if (table == null || classes == null) {
            return;
        }
        for (var each : table.components().entries()) {
            var weenie = classes.clientIds().find(each.getKey());
            if (weenie != null) {
                var component = each.getValue();
                var row =
                        new Row(
                                each.getKey(),
                                component.name(),
                                kindOf(component.category()),
                                new WeenieClassId(weenie),
                                component.icon());
                byNumber.putIfAbsent(row.number(), row);
                byClass.putIfAbsent(row.weenieClass(), row);
            }
        }
    }

    public List<SpellComponent> all() {
        return byNumber.values().stream().sorted(ORDER).toList();
    }

    public Optional<SpellComponent> of(WeenieClassId weenieClass) {
        return Optional.ofNullable(byClass.get(weenieClass));
    }

    List<SpellComponent> numbered(List<Integer> formula) {
        return formula.stream().flatMap(number -> Stream.ofNullable(byNumber.get(number))).toList();
    }

    private static SpellComponent.Kind kindOf(int category) {
        var kinds = SpellComponent.Kind.values();
        return category >= 0 && category < kinds.length
                ? kinds[category]
                : SpellComponent.Kind.OTHER;
    }
}
