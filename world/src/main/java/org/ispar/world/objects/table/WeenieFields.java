package org.ispar.world.objects.table;

import static java.util.Map.entry;

import java.util.Map;
import java.util.function.BiConsumer;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.AmmoType;
import org.ispar.core.terms.CombatUse;
import org.ispar.core.terms.Coverage;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.HookType;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.Material;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.RadarBehavior;
import org.ispar.core.terms.RadarColor;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.UiEffects;
import org.ispar.core.terms.Usability;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.house.Restrictions;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;

/** Turns a row back into a description: the reverse of {@link Descriptions}. */
public final class WeenieFields {
    /** Sets one field from a stored value. */
    private interface Field extends BiConsumer<WeenieDescriptionBuilder, Object> {}

    private static final int ICONS = 0x06;

    private static final Map<Named, Field> BY_KEY =
            Map.<Named, Field>ofEntries(
                    entry(StringProperty.PLURAL_NAME, (to, it) -> to.pluralName((String) it)),
                    entry(IntProperty.ITEMS_CAPACITY, (to, it) -> to.itemsCapacity((int) it)),
                    entry(
                            IntProperty.CONTAINERS_CAPACITY,
                            (to, it) -> to.containersCapacity((int) it)),
                    entry(IntProperty.AMMO_TYPE, (to, it) -> to.ammoType(AmmoType.of((int) it))),
                    entry(IntProperty.VALUE, (to, it) -> to.value((int) it)),
                    entry(
                            IntProperty.ITEM_USEABLE,
                            (to, it) -> to.usability(Usability.of((int) it))),
                    entry(
                            FloatProperty.USE_RADIUS,
                            (to, it) -> to.useRadius(((Number) it).floatValue())),
                    entry(
                            IntProperty.TARGET_TYPE,
                            (to, it) -> to.targetType(ItemType.of((int) it))),
                    entry(IntProperty.UI_EFFECTS, (to, it) -> to.effects(UiEffects.of((int) it))),
                    entry(IntProperty.COMBAT_USE, (to, it) -> to.combatUse(CombatUse.of((int) it))),
                    entry(IntProperty.STRUCTURE, (to, it) -> to.structure((int) it)),
                    entry(IntProperty.MAX_STRUCTURE, (to, it) -> to.maxStructure((int) it)),
                    entry(IntProperty.STACK_SIZE, (to, it) -> to.stackSize((int) it)),
                    entry(IntProperty.MAX_STACK_SIZE, (to, it) -> to.maxStackSize((int) it)),
                    entry(
                            IntProperty.VALID_LOCATIONS,
                            (to, it) -> to.validLocations(EquipMask.of((int) it))),
                    entry(
                            IntProperty.CLOTHING_PRIORITY,
                            (to, it) -> to.priority(Coverage.of((int) it))),
                    entry(
                            IntProperty.RADAR_BLIP_COLOR,
                            (to, it) -> to.radarColor(RadarColor.of((int) it))),
                    entry(
                            IntProperty.SHOWABLE_ON_RADAR,
                            (to, it) -> to.radarBehavior(RadarBehavior.of((int) it))),
                    entry(
                            DataIdProperty.PHYSICS_SCRIPT,
                            (to, it) -> to.script(PlayScript.of(((DataId) it).value()))),
                    entry(Detail.WORKMANSHIP, (to, it) -> to.workmanship((float) it)),
                    entry(IntProperty.ENCUMBRANCE_VAL, (to, it) -> to.burden((int) it)),
                    entry(
                            DataIdProperty.SPELL,
                            (to, it) -> to.spell(new SpellId(((DataId) it).value()))),
                    entry(GuidProperty.HOUSE_OWNER, (to, it) -> to.houseOwner((ObjectGuid) it)),
                    entry(
                            Detail.HOUSE_RESTRICTIONS,
                            (to, it) -> to.restrictions((Restrictions) it)),
                    entry(
                            IntProperty.HOOK_ITEM_TYPE,
                            (to, it) -> to.hookItemTypes(ItemType.of((int) it))),
                    entry(GuidProperty.MONARCH, (to, it) -> to.monarch((ObjectGuid) it)),
                    entry(IntProperty.HOOK_TYPE, (to, it) -> to.hookType(HookType.of((int) it))),
                    entry(DataIdProperty.ICON_OVERLAY, (to, it) -> to.iconOverlay((DataId) it)),
                    entry(DataIdProperty.ICON_UNDERLAY, (to, it) -> to.iconUnderlay((DataId) it)),
                    entry(
                            IntProperty.MATERIAL_TYPE,
                            (to, it) -> to.material(Material.of((int) it))),
                    entry(IntProperty.SHARED_COOLDOWN, (to, it) -> to.cooldownId((int) it)),
                    entry(
                            FloatProperty.COOLDOWN_DURATION,
                            (to, it) -> to.cooldownSeconds(((Number) it).doubleValue())),
                    entry(GuidProperty.PET_OWNER, (to, it) -> to.petOwner((ObjectGuid) it)));

    private WeenieFields() {}

    /**
     * A create's fields are narrower than properties, so it gets only the values that came in a
     * create. The rest follows as updates, or is in the player's description.
     */
    public static WeenieDescription describe(ObjectRecord row, boolean isPlayer) {
        var weenie =
                new WeenieDescriptionBuilder()
                        .name(row.name())
                        .wcid(row.weenieClass())
                        .icon(row.icon().value() >>> 24 == ICONS ? row.icon() : DataId.NONE)
                        .itemType(row.type())
                        .objectFlags(row.flags());
        var place = row.place();
        if (place.wielded()) {
            weenie.wielder(place.holder()).equippedAt(place.location());
        } else if (!place.holder().isNone()) {
            weenie.container(place.holder());
        }
        row.told()
                .forEach((key, value) -> {
                    boolean isInDescription =
                            isPlayer
                                    && !(key instanceof Detail)
                                    && !key.equals(IntProperty.UI_EFFECTS);
                    if (row.stamps().get(key) == null && !isInDescription) {
                        set(weenie, key, value);
                    }
                });
        return weenie.build();
    }

    private static void set(WeenieDescriptionBuilder weenie, Named key, Object value) {
        var field = BY_KEY.get(key);
        if (field != null) {
            field.accept(weenie, value);
        }
    }
}
