package org.ispar.macro.loot;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.world.objects.Appraisal;
import org.jspecify.annotations.Nullable;

/**
 * Decal's keys. The small ones are the game's own property numbers. Decal made up the large ones
 * for what the wire carries outside the property tables.
 */
final class DecalKeys {
    static final int WHOLES = 0x0D000000;
    static final int DECIMALS = 0x0A000000;
    static final int DAMAGE = WHOLES + 34;
    static final int VARIANCE = DECIMALS + 11;
    static final int ATTACK_MULTIPLIER = DECIMALS + 12;
    static final int DAMAGE_MULTIPLIER = DECIMALS + 14;

    private static final int PLURAL_NAME = 0x0B000000;
    private static final int WITHOUT_FILE_TYPE = 0xFFFFFF;

    /** Burden comes with the creation too, but VTank waits for the appraisal. */
    private static final Set<Integer> SMALL_IN_CREATION = Set.of(10, 19, 91, 92, 131);

    private static final Set<Integer> LARGE_IN_CREATION =
            Set.of(
                    0, 1, 2, 4, 5, 6, 7, 9, 12, 13, 14, 15, 16, 17, 18, 20, 24, 25, 26, 27, 38, 41,
                    42);

    private static final List<DamageType> PROTECTIONS =
            List.of(
                    DamageType.SLASH,
                    DamageType.PIERCE,
                    DamageType.BLUDGEON,
                    DamageType.ACID,
                    DamageType.ELECTRIC,
                    DamageType.FIRE,
                    DamageType.COLD);

    private DecalKeys() {}

    static DecalKey<String> text(int key) {
        if (key == StringProperty.NAME.value()) {
            return new DecalKey<>("name", true, item -> item.object.name());
        }
        if (key == PLURAL_NAME) {
            return new DecalKey<>(
                    "plural name",
                    true,
                    item -> item.object.get(StringProperty.PLURAL_NAME).orElse(null));
        }
        var property = StringProperty.of(key);
        return new DecalKey<>(
                LootWords.of(property, "text"),
                false,
                item -> item.appraisal == null ? null : item.appraisal.get(property).orElse(null));
    }

    static DecalKey<Integer> whole(int key) {
        if (key >= WHOLES) {
            var made = madeUpWhole(key - WHOLES);
            return new DecalKey<>(
                    made.name(), LARGE_IN_CREATION.contains(key - WHOLES), made.reader());
        }
        var property = IntProperty.of(key);
        boolean isInCreation = SMALL_IN_CREATION.contains(key);
        boolean isTold = isInCreation || property.equals(IntProperty.ENCUMBRANCE_VAL);
        return new DecalKey<>(
                LootWords.of(property, "number"),
                isInCreation,
                item -> {
                    var appraised =
                            item.appraisal == null ? null : boxed(item.appraisal.get(property));
                    return appraised == null && isTold
                            ? boxed(item.object.get(property))
                            : appraised;
                });
    }

    static DecalKey<Double> decimal(int key) {
        int offset = key - DECIMALS;
        if (key < DECIMALS) {
            var property = FloatProperty.of(key);
            return new DecalKey<>(
                    LootWords.of(property, "decimal"),
                    false,
                    item -> item.appraisal == null ? null : boxed(item.appraisal.get(property)));
        }
        if (offset < PROTECTIONS.size()) {
            var element = PROTECTIONS.get(offset);
            return new DecalKey<>(
                    LootWords.of(element, "") + " protection",
                    false,
                    item ->
                            item.appraisal == null
                                    ? null
                                    : boxed(item.appraisal.protection(element)));
        }
        return switch (offset) {
            case 7 ->
                    later(
                            "heading",
                            item ->
                                    item.position()
                                            .map(place -> (double) place.heading())
                                            .orElse(null));
            case 8 ->
                    new DecalKey<>(
                            "use radius",
                            true,
                            item -> boxed(item.object.get(FloatProperty.USE_RADIUS)));
            case 9 ->
                    new DecalKey<>(
                            "salvage workmanship", true, item -> boxed(item.object.workmanship()));
            case 10 ->
                    later(
                            "scale",
                            item ->
                                    item.entity()
                                            .map(entity -> (double) entity.scale())
                                            .orElse(null));
            case 11 -> weapon("variance", Appraisal.Weapon::variance);
            case 12 -> weapon("attack multiplier", Appraisal.Weapon::attackMultiplier);
            case 13 -> weapon("missile speed", Appraisal.Weapon::missileSpeed);
            case 14 -> weapon("damage multiplier", Appraisal.Weapon::damageMultiplier);
            default -> later("decimal " + key, _ -> null);
        };
    }

    private static DecalKey<Integer> madeUpWhole(int offset) {
        return switch (offset) {
            case 0 -> later("weenie class", item -> item.object.weenieClass().value());
            case 1 -> later("icon", item -> item.object.icon().value() & WITHOUT_FILE_TYPE);
            case 2 -> guid("container", GuidProperty.CONTAINER);
            case 3 ->
                    later(
                            "cell",
                            item ->
                                    item.position()
                                            .map(place -> place.cell().value())
                                            .orElse(null));
            case 4 -> told("item capacity", IntProperty.ITEMS_CAPACITY);
            case 5 -> told("pack capacity", IntProperty.CONTAINERS_CAPACITY);
            case 6 -> told("stack size", IntProperty.STACK_SIZE);
            case 7 -> told("greatest stack", IntProperty.MAX_STACK_SIZE);
            case 8 -> record("spell", DataIdProperty.SPELL);
            case 9 -> later("slot", JudgedItem::slot);
            case 10 -> guid("wielder", GuidProperty.WIELDER);
            case 11 -> told("wielded at", IntProperty.CURRENT_WIELDED_LOCATION);
            case 12 -> guid("monarch", GuidProperty.MONARCH);
            case 13 -> told("coverage", IntProperty.CLOTHING_PRIORITY);
            case 14 -> told("valid locations", IntProperty.VALID_LOCATIONS);
            case 15 -> told("combat use", IntProperty.COMBAT_USE);
            case 16 -> told("icon glow", IntProperty.UI_EFFECTS);
            case 17 -> told("ammunition type", IntProperty.AMMO_TYPE);
            case 18 -> told("target type", IntProperty.TARGET_TYPE);
            case 19 -> guid("house owner", GuidProperty.HOUSE_OWNER);
            case 20 -> told("hook type", IntProperty.HOOK_TYPE);
            case 21 -> told("hook item types", IntProperty.HOOK_ITEM_TYPE);
            case 22 ->
                    later(
                            "setup",
                            item ->
                                    item.entity()
                                            .map(entity -> entity.setup().value())
                                            .orElse(null));
            case 26 -> later("item type", item -> item.object.type().value());
            case 27 -> later("object flags", item -> item.object.flags().value());
            case 30 -> later("number of spells", item -> item.spells().size());
            case 31 -> weapon("weapon speed", Appraisal.Weapon::speed);
            case 32 -> weapon("weapon skill", weapon -> weapon.skill().value());
            case 33 -> weapon("damage type", weapon -> weapon.damageType().value());
            case 34 -> weapon("damage", Appraisal.Weapon::damage);
            case 40 ->
                    later(
                            "number of enchantments",
                            item ->
                                    item.appraisal == null
                                            ? null
                                            : item.appraisal.enchantments().size());
            case 41 -> record("icon overlay", DataIdProperty.ICON_OVERLAY);
            case 42 -> record("icon underlay", DataIdProperty.ICON_UNDERLAY);
            default -> later("number " + (WHOLES + offset), _ -> null);
        };
    }

    private static <T> DecalKey<T> later(String name, Function<JudgedItem, @Nullable T> reader) {
        return new DecalKey<>(name, false, reader);
    }

    private static DecalKey<Integer> told(String name, IntProperty property) {
        return later(name, item -> boxed(item.object.get(property)));
    }

    private static DecalKey<Integer> guid(String name, GuidProperty property) {
        return later(name, item -> item.object.get(property).map(ObjectGuid::value).orElse(null));
    }

    private static DecalKey<Integer> record(String name, DataIdProperty property) {
        return later(
                name,
                item ->
                        item.object
                                .get(property)
                                .map(id -> id.value() & WITHOUT_FILE_TYPE)
                                .orElse(null));
    }

    private static <T> DecalKey<T> weapon(String name, Function<Appraisal.Weapon, T> figure) {
        return later(
                name,
                item ->
                        item.appraisal == null
                                ? null
                                : item.appraisal.weapon().map(figure).orElse(null));
    }

    private static @Nullable Integer boxed(OptionalInt value) {
        return value.isPresent() ? value.getAsInt() : null;
    }

    private static @Nullable Double boxed(OptionalDouble value) {
        return value.isPresent() ? value.getAsDouble() : null;
    }
}
