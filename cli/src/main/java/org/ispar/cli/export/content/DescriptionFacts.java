package org.ispar.cli.export.content;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.ObjectDescription;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.protocol.message.vendor.VendorShop;
import org.ispar.protocol.message.vendor.Ware;
import org.ispar.world.objects.table.Descriptions;
import org.ispar.world.objects.table.Detail;
import org.jspecify.annotations.Nullable;

/** Reads an object's description as the properties that a server makes it from. */
public final class DescriptionFacts {
    /** A creature's capacity is -1, which comes as one byte. */
    private static final int NO_LIMIT = 0xFF;

    private static final String POSSESSIVE = "'s ";

    private static final int KIND_BITS =
            Stream.of(
                            ObjectFlags.BOOK,
                            ObjectFlags.VENDOR,
                            ObjectFlags.PK_SWITCH,
                            ObjectFlags.NPK_SWITCH,
                            ObjectFlags.DOOR,
                            ObjectFlags.CORPSE,
                            ObjectFlags.LIFESTONE,
                            ObjectFlags.FOOD,
                            ObjectFlags.HEALER,
                            ObjectFlags.LOCKPICK,
                            ObjectFlags.PORTAL,
                            ObjectFlags.BIND_STONE)
                    .mapToInt(ObjectFlags::value)
                    .sum();

    /** The server takes these from the model, not from the class. */
    private static final int MODEL_BITS =
            PhysicsState.HAS_PHYSICS_BSP.value()
                    | PhysicsState.HAS_DEFAULT_ANIM.value()
                    | PhysicsState.HAS_DEFAULT_SCRIPT.value();

    /** Properties that are false unless a class says otherwise. */
    private static final Map<ObjectFlags, BoolProperty> MARKS =
            Map.of(
                    ObjectFlags.STUCK, BoolProperty.STUCK,
                    ObjectFlags.INSCRIBABLE, BoolProperty.INSCRIBABLE,
                    ObjectFlags.UI_HIDDEN, BoolProperty.UI_HIDDEN,
                    ObjectFlags.WIELD_ON_USE, BoolProperty.WIELD_ON_USE,
                    ObjectFlags.WIELD_LEFT, BoolProperty.AUTOWIELD_LEFT,
                    ObjectFlags.REQUIRES_PACK_SLOT, BoolProperty.REQUIRES_BACKPACK_SLOT);

    private DescriptionFacts() {}

    public static InstanceFacts of(ObjectDescription object) {
        var facts = of(object.guid(), object.weenie(), false);
        var physics = object.physics();
        int state = physics.state().value() & ~MODEL_BITS;
        // A door is ethereal while it is open.
        boolean isDoor = object.weenie().objectFlags().has(ObjectFlags.DOOR);
        // An arrow has other physics in flight than its class has.
        if (!physics.state().has(PhysicsState.MISSILE) || object.weenie().maxStackSize() == null) {
            facts.add(
                    IntProperty.PHYSICS_STATE,
                    isDoor ? state & ~PhysicsState.ETHEREAL.value() : state);
            facts.add(FloatProperty.FRICTION, physics.friction());
            facts.add(FloatProperty.ELASTICITY, physics.elasticity());
        }
        facts.add(DataIdProperty.SETUP, physics.setup());
        facts.add(DataIdProperty.MOTION_TABLE, physics.motionTable());
        facts.add(DataIdProperty.SOUND_TABLE, physics.soundTable());
        facts.add(DataIdProperty.PHYSICS_EFFECT_TABLE, physics.scriptTable());
        facts.add(FloatProperty.DEFAULT_SCALE, physics.scale());
        facts.add(FloatProperty.TRANSLUCENCY, physics.translucency());
        facts.add(FloatProperty.PHYSICS_SCRIPT_INTENSITY, physics.defaultScriptIntensity());
        var model = object.model();
        facts.add(DataIdProperty.PALETTE_BASE, model.palette().isNone() ? null : model.palette());
        facts.add(ClassTrait.LOOKS, model.equals(ModelData.PLAIN) ? null : model);
        return facts;
    }

    public static InstanceFacts of(Ware ware) {
        return of(ware.guid(), ware.weenie(), ware.amount() == Ware.UNLIMITED);
    }

    /** A vendor's terms, which are properties of its class. */
    public static InstanceFacts of(VendorShop shop) {
        var facts = new InstanceFacts(InstanceFacts.Origin.PLAIN);
        facts.add(IntProperty.MERCHANDISE_ITEM_TYPES, shop.buys().value());
        facts.add(IntProperty.MERCHANDISE_MIN_VALUE, shop.minValue());
        facts.add(IntProperty.MERCHANDISE_MAX_VALUE, shop.maxValue());
        facts.add(BoolProperty.DEAL_MAGICAL_ITEMS, shop.dealsInMagic());
        facts.add(FloatProperty.BUY_PRICE, shop.buyRate());
        facts.add(FloatProperty.SELL_PRICE, shop.sellRate());
        int currency = shop.currency().value();
        facts.add(DataIdProperty.ALTERNATE_CURRENCY, currency == 0 ? null : new DataId(currency));
        return facts;
    }

    /**
     * Whether it is a player's pet or part of a player's house, and so bears that player's name.
     */
    public static boolean isOwned(WeenieDescription weenie) {
        return names(weenie.houseOwner()) || names(weenie.petOwner());
    }

    /**
     * A total's share for one of a stack; null if it doesn't divide, as when a burden overflows its
     * field.
     */
    public static @Nullable Integer forOne(@Nullable Integer total, WeenieDescription weenie) {
        int count = Math.max(Objects.requireNonNullElse(weenie.stackSize(), 1), 1);
        return total == null || total % count != 0 ? null : total / count;
    }

    private static InstanceFacts of(ObjectGuid guid, WeenieDescription weenie, boolean isNew) {
        var origin = InstanceFacts.Origin.of(weenie);
        var facts = new InstanceFacts(origin);
        boolean rolledASpell = origin == InstanceFacts.Origin.LOOT && weenie.spell() != null;
        Descriptions.standalone(guid, weenie)
                .forEachProperty((key, value) -> {
                    if (key.equals(IntProperty.VALUE) || key.equals(IntProperty.ENCUMBRANCE_VAL)) {
                        addTotal(facts, key, (Integer) value, weenie, isNew);
                    } else if (key.equals(IntProperty.ITEMS_CAPACITY)
                            || key.equals(IntProperty.CONTAINERS_CAPACITY)) {
                        facts.add(key, value.equals(NO_LIMIT) ? -1 : value);
                    } else if (key.equals(StringProperty.NAME)) {
                        facts.put(
                                key,
                                origin == InstanceFacts.Origin.CORPSE ? "Corpse" : nameOf(weenie),
                                true);
                    } else if (rolledASpell && PropertyRules.COME_WITH_A_SPELL.contains(key)) {
                        facts.put(key, value, false);
                    } else if (!(key instanceof GuidProperty || key instanceof Detail)) {
                        facts.add(key, value);
                    }
                });
        var flags = weenie.objectFlags();
        facts.add(ClassTrait.KIND, ObjectFlags.of(flags.value() & KIND_BITS));
        // Unlike the other marks, this one is true unless a class says otherwise.
        facts.add(BoolProperty.ATTACKABLE, flags.has(ObjectFlags.ATTACKABLE) ? null : false);
        MARKS.forEach((flag, key) -> facts.add(key, flags.has(flag) ? true : null));
        return facts;
    }

    /**
     * A container's value and burden include its contents, unless it is new from a shop. A kit's
     * value falls as it is used.
     */
    private static void addTotal(
            InstanceFacts facts, Named key, int total, WeenieDescription weenie, boolean isNew) {
        boolean holdsThings = Objects.requireNonNullElse(weenie.itemsCapacity(), 0) > 0;
        boolean isUsed =
                key.equals(IntProperty.VALUE)
                        && weenie.structure() != null
                        && !Objects.equals(weenie.structure(), weenie.maxStructure());
        if (isNew || !(holdsThings || isUsed)) {
            facts.add(key, forOne(total, weenie));
        } else if (InstanceFacts.Origin.of(weenie) != InstanceFacts.Origin.CORPSE) {
            facts.put(key, total, false);
        }
    }

    private static String nameOf(WeenieDescription weenie) {
        int owner = isOwned(weenie) ? weenie.name().lastIndexOf(POSSESSIVE) : -1;
        return owner < 0 ? weenie.name() : weenie.name().substring(owner + POSSESSIVE.length());
    }

    private static boolean names(@Nullable ObjectGuid guid) {
        return guid != null && !guid.isNone();
    }
}
