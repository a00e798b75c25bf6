package org.ispar.world.objects.table;

import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.value.Named;
import org.ispar.core.wire.Table;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.protocol.message.player.PropertyTables;
import org.ispar.world.store.PropertyBag;
import org.jspecify.annotations.Nullable;

/** Stores each field of a description under the property that later updates it. */
public final class Descriptions {
    private Descriptions() {}

    /** An object that is in no table, such as a vendor's ware. */
    public static ObjectRecord standalone(ObjectGuid guid, WeenieDescription weenie) {
        return merged(ObjectRecord.undescribed(guid), weenie);
    }

    /**
     * Keeps whatever the description leaves out, except the icon's effects: if those are left out,
     * there are none.
     */
    static ObjectRecord merged(ObjectRecord row, WeenieDescription weenie) {
        var told = row.told().with(IntProperty.UI_EFFECTS, null).overlaidWith(fieldsOf(weenie));
        return new ObjectRecord(
                row.guid(),
                weenie.wcid(),
                weenie.objectFlags(),
                row.place(),
                told,
                row.stamps(),
                row.appraised());
    }

    /** The holder that a description names, if any. */
    static Holder placeIn(WeenieDescription weenie, Holder known) {
        var wielder = weenie.wielder();
        if (wielder != null && !wielder.isNone()) {
            EquipMask location = weenie.equippedAt();
            return Holder.on(wielder, location == null ? known.location() : location);
        }
        return weenie.container() == null ? Holder.NOWHERE : Holder.in(weenie.container());
    }

    static PropertyBag propertiesOf(PropertyTables tables) {
        var bag = new PropertyBag.Builder();
        putAll(bag, tables.ints());
        putAll(bag, tables.longs());
        putAll(bag, tables.bools());
        putAll(bag, tables.floats());
        putAll(bag, tables.strings());
        putAll(bag, tables.dataIds());
        putAll(bag, tables.guids());
        putAll(bag, tables.positions());
        return bag.build();
    }

    static void putAll(PropertyBag.Builder bag, @Nullable Table<? extends Named, ?> table) {
        if (table != null) {
            table.entries().forEach(entry -> bag.put(entry.getKey(), entry.getValue()));
        }
    }

    private static PropertyBag fieldsOf(WeenieDescription weenie) {
        var bag = new PropertyBag.Builder();
        bag.put(StringProperty.NAME, weenie.name());
        bag.put(IntProperty.ITEM_TYPE, number(weenie.itemType()));
        bag.put(DataIdProperty.ICON, weenie.icon());
        bag.put(StringProperty.PLURAL_NAME, weenie.pluralName());
        bag.put(IntProperty.ITEMS_CAPACITY, weenie.itemsCapacity());
        bag.put(IntProperty.CONTAINERS_CAPACITY, weenie.containersCapacity());
        bag.put(IntProperty.AMMO_TYPE, number(weenie.ammoType()));
        bag.put(IntProperty.VALUE, weenie.value());
        bag.put(IntProperty.ITEM_USEABLE, number(weenie.usability()));
        bag.put(FloatProperty.USE_RADIUS, weenie.useRadius());
        bag.put(IntProperty.TARGET_TYPE, number(weenie.targetType()));
        bag.put(IntProperty.UI_EFFECTS, number(weenie.effects()));
        bag.put(IntProperty.COMBAT_USE, number(weenie.combatUse()));
        bag.put(IntProperty.STRUCTURE, weenie.structure());
        bag.put(IntProperty.MAX_STRUCTURE, weenie.maxStructure());
        bag.put(IntProperty.STACK_SIZE, weenie.stackSize());
        bag.put(IntProperty.MAX_STACK_SIZE, weenie.maxStackSize());
        bag.put(IntProperty.VALID_LOCATIONS, number(weenie.validLocations()));
        bag.put(IntProperty.CLOTHING_PRIORITY, number(weenie.priority()));
        bag.put(IntProperty.RADAR_BLIP_COLOR, number(weenie.radarColor()));
        bag.put(IntProperty.SHOWABLE_ON_RADAR, number(weenie.radarBehavior()));
        bag.put(
                DataIdProperty.PHYSICS_SCRIPT,
                weenie.script() == null ? null : new DataId(weenie.script().value()));
        bag.put(Detail.WORKMANSHIP, weenie.workmanship());
        bag.put(IntProperty.ENCUMBRANCE_VAL, weenie.burden());
        bag.put(
                DataIdProperty.SPELL,
                weenie.spell() == null ? null : new DataId(weenie.spell().value()));
        bag.put(GuidProperty.HOUSE_OWNER, weenie.houseOwner());
        bag.put(Detail.HOUSE_RESTRICTIONS, weenie.restrictions());
        bag.put(IntProperty.HOOK_ITEM_TYPE, number(weenie.hookItemTypes()));
        bag.put(GuidProperty.MONARCH, weenie.monarch());
        bag.put(IntProperty.HOOK_TYPE, number(weenie.hookType()));
        bag.put(DataIdProperty.ICON_OVERLAY, weenie.iconOverlay());
        bag.put(DataIdProperty.ICON_UNDERLAY, weenie.iconUnderlay());
        bag.put(IntProperty.MATERIAL_TYPE, number(weenie.material()));
        bag.put(IntProperty.SHARED_COOLDOWN, weenie.cooldownId());
        bag.put(FloatProperty.COOLDOWN_DURATION, weenie.cooldownSeconds());
        bag.put(GuidProperty.PET_OWNER, weenie.petOwner());
        return bag.build();
    }

    private static @Nullable Integer number(@Nullable Named term) {
        return term == null ? null : term.value();
    }
}
