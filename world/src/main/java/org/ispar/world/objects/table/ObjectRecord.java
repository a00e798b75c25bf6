package org.ispar.world.objects.table;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.Material;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.UiEffects;
import org.ispar.core.terms.Usability;
import org.ispar.core.value.Named;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.store.PropertyBag;
import org.jspecify.annotations.Nullable;

/**
 * One row of the table. An update of an object can come before its description, so a row may be
 * undescribed; the API shows only described ones.
 *
 * @param template null until the object is described
 * @param told the description's fields and the later updates, each under its property's key
 * @param stamps the last accepted stamp of each property that has been updated
 */
public record ObjectRecord(
        ObjectGuid guid,
        @Nullable WeenieClassId template,
        ObjectFlags flags,
        Holder place,
        PropertyBag told,
        PropertyBag stamps,
        @Nullable AppraisalRecord appraised)
        implements ClientObject, StoredProperties {

    public static ObjectRecord undescribed(ObjectGuid guid) {
        return new ObjectRecord(
                guid,
                null,
                ObjectFlags.NONE,
                Holder.NOWHERE,
                PropertyBag.EMPTY,
                PropertyBag.EMPTY,
                null);
    }

    public boolean isDescribed() {
        return template != null;
    }

    @Override
    public String name() {
        return told.get(StringProperty.NAME) instanceof String name ? name : "";
    }

    @Override
    public String displayName() {
        // Not from the appraisal: a hook's is about what hangs on it.
        return told.get(IntProperty.MATERIAL_TYPE) instanceof Integer material
                ? DisplayNames.of(name(), Material.of(material))
                : name();
    }

    @Override
    public WeenieClassId weenieClass() {
        return template == null ? new WeenieClassId(0) : template;
    }

    @Override
    public ItemType type() {
        return ItemType.of(intOr(IntProperty.ITEM_TYPE, 0));
    }

    @Override
    public DataId icon() {
        return told.get(DataIdProperty.ICON) instanceof DataId icon ? icon : DataId.NONE;
    }

    @Override
    public UiEffects effects() {
        return told.get(IntProperty.UI_EFFECTS) instanceof Integer bits
                ? UiEffects.of(bits)
                : UiEffects.NONE;
    }

    @Override
    public int value() {
        return intOr(IntProperty.VALUE, 0);
    }

    @Override
    public int burden() {
        return intOr(IntProperty.ENCUMBRANCE_VAL, 0);
    }

    @Override
    public int stackSize() {
        return intOr(IntProperty.STACK_SIZE, 1);
    }

    @Override
    public int maxStackSize() {
        return intOr(IntProperty.MAX_STACK_SIZE, 1);
    }

    @Override
    public int itemCapacity() {
        return intOr(IntProperty.ITEMS_CAPACITY, 0);
    }

    @Override
    public int packCapacity() {
        return intOr(IntProperty.CONTAINERS_CAPACITY, 0);
    }

    @Override
    public Usability usability() {
        return Usability.of(intOr(IntProperty.ITEM_USEABLE, 0));
    }

    @Override
    public OptionalDouble workmanship() {
        return detail(Detail.WORKMANSHIP);
    }

    @Override
    public Optional<ObjectGuid> container() {
        return get(GuidProperty.CONTAINER);
    }

    @Override
    public Optional<ObjectGuid> wielder() {
        return get(GuidProperty.WIELDER);
    }

    @Override
    public EquipMask equippedAt() {
        return place.wielded() ? place.location() : EquipMask.NONE;
    }

    @Override
    public EquipMask validLocations() {
        // Not from the appraisal: a hook's is about what hangs on it.
        return told.get(IntProperty.VALID_LOCATIONS) instanceof Integer bits
                ? EquipMask.of(bits)
                : EquipMask.NONE;
    }

    @Override
    public OptionalDouble healthFraction() {
        return detail(Detail.HEALTH_FRACTION);
    }

    @Override
    public OptionalDouble manaFraction() {
        return detail(Detail.MANA_FRACTION);
    }

    @Override
    public Optional<Appraisal> appraisal() {
        return Optional.ofNullable(appraised);
    }

    @Override
    public @Nullable Object find(Named key) {
        if (key.equals(GuidProperty.CONTAINER)) {
            return place.container();
        }
        if (key.equals(GuidProperty.WIELDER)) {
            return place.wielder();
        }
        if (key.equals(IntProperty.CURRENT_WIELDED_LOCATION)) {
            return place.wielded() ? place.location().value() : null;
        }
        var value = told.get(key);
        return value != null || appraised == null ? value : appraised.find(key);
    }

    @Override
    public void forEachProperty(BiConsumer<Named, Object> action) {
        if (appraised != null) {
            appraised.forEachProperty(action);
        }
        told.forEach(action);
        container().ifPresent(holder -> action.accept(GuidProperty.CONTAINER, holder));
        if (place.wielded()) {
            action.accept(GuidProperty.WIELDER, place.holder());
            action.accept(IntProperty.CURRENT_WIELDED_LOCATION, place.location().value());
        }
    }

    @Override
    public String toString() {
        return isDescribed() ? name() + " (" + guid + ")" : guid.toString();
    }

    /** The list of its container that it goes in, when the server hasn't said. */
    Holdings.ListKind defaultList() {
        boolean takesSideSlot = flags.has(ObjectFlags.REQUIRES_PACK_SLOT) || itemCapacity() > 0;
        return takesSideSlot ? Holdings.ListKind.PACKS : Holdings.ListKind.ITEMS;
    }

    ObjectRecord withPlace(Holder newPlace) {
        return new ObjectRecord(guid, template, flags, newPlace, told, stamps, appraised);
    }

    ObjectRecord withTold(PropertyBag newTold) {
        return new ObjectRecord(guid, template, flags, place, newTold, stamps, appraised);
    }

    ObjectRecord withStamps(PropertyBag newStamps) {
        return new ObjectRecord(guid, template, flags, place, told, newStamps, appraised);
    }

    ObjectRecord withAppraisal(AppraisalRecord appraisal) {
        return new ObjectRecord(guid, template, flags, place, told, stamps, appraisal);
    }

    private OptionalDouble detail(Detail key) {
        return told.get(key) instanceof Float value
                ? OptionalDouble.of(value)
                : OptionalDouble.empty();
    }
}
