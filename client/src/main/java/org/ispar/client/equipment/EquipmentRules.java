package org.ispar.client.equipment;

import java.util.List;
import java.util.Optional;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** The game's rules for what can be worn and wielded together. */
public final class EquipmentRules {
    static final EquipMask MAIN_HAND = EquipMask.ANY_HAND.without(EquipMask.SHIELD);

    /** What is worn at all of its locations at once, in layers. */
    private static final EquipMask BODY = EquipMask.of(0x7FFF);

    private EquipmentRules() {}

    /** Where a thing goes: of several places, the first that is free. */
    static EquipMask placeFor(WorldSnapshot world, ClientObject item) {
        var valid = item.validLocations();
        if (valid.hasAny(BODY)) {
            return valid;
        }
        var choices = valid.hasAny(MAIN_HAND) ? valid.without(EquipMask.SHIELD) : valid;
        for (int rest = choices.value(); rest != 0; rest &= rest - 1) {
            var place = EquipMask.of(Integer.lowestOneBit(rest));
            if (world.equipped(place).isEmpty()) {
                return place;
            }
        }
        return EquipMask.of(Integer.lowestOneBit(choices.value()));
    }

    static boolean fits(ClientObject item, EquipMask place) {
        boolean isSecondWeapon =
                place.equals(EquipMask.SHIELD) && item.validLocations().has(EquipMask.MELEE_WEAPON);
        return isSecondWeapon || (!place.isEmpty() && item.validLocations().has(place));
    }

    /** What must come off before a thing can go to a place. */
    static List<ClientObject> inTheWay(WorldSnapshot world, ClientObject item, EquipMask place) {
        return world.equipment().stream()
                .filter(worn -> !worn.guid().equals(item.guid()))
                .filter(worn ->
                        shareAPlace(item, place, worn)
                                || excludes(item, place, worn, worn.equippedAt())
                                || excludes(worn, worn.equippedAt(), item, place))
                .toList();
    }

    /** The mode that suits what is in the hands. */
    public static CombatMode modeFor(WorldSnapshot world) {
        if (world.equipped(EquipMask.HELD).isPresent()) {
            return CombatMode.MAGIC;
        }
        return world.equipped(EquipMask.MISSILE_WEAPON).isPresent()
                ? CombatMode.MISSILE
                : CombatMode.MELEE;
    }

    /** The bow in hand, if it has nothing to shoot. */
    public static Optional<ClientObject> emptyLauncher(WorldSnapshot world) {
        return world.equipped(EquipMask.MISSILE_WEAPON)
                .filter(weapon ->
                        isLauncher(weapon) && world.equipped(EquipMask.MISSILE_AMMO).isEmpty());
    }

    /** A bow, crossbow or atlatl, as against what is thrown. */
    static boolean isLauncher(ClientObject weapon) {
        return weapon.validLocations().has(EquipMask.MISSILE_WEAPON) && ammoType(weapon) != 0;
    }

    static boolean shoots(ClientObject launcher, ClientObject ammunition) {
        return ammunition.validLocations().has(EquipMask.MISSILE_AMMO)
                && ammoType(launcher) == ammoType(ammunition);
    }

    private static boolean shareAPlace(ClientObject item, EquipMask place, ClientObject worn) {
        if (place.hasAny(MAIN_HAND)) {
            return worn.equippedAt().hasAny(MAIN_HAND);
        }
        if (place.hasAny(BODY) && layers(item) != 0 && layers(worn) != 0) {
            return (layers(item) & layers(worn)) != 0;
        }
        return worn.equippedAt().hasAny(place);
    }

    /** Whether a weapon rules out what is in the off hand or the quiver. */
    private static boolean excludes(
            ClientObject weapon, EquipMask weaponAt, ClientObject other, EquipMask otherAt) {
        if (!weaponAt.hasAny(MAIN_HAND)) {
            return false;
        }
        if (otherAt.has(EquipMask.MISSILE_AMMO)) {
            return isLauncher(weapon) && !shoots(weapon, other);
        }
        boolean takesBothHands =
                isLauncher(weapon) || weaponAt.hasAny(EquipMask.TWO_HANDED.with(EquipMask.HELD));
        boolean throwsBesideABlade =
                weaponAt.has(EquipMask.MISSILE_WEAPON) && other.type().has(ItemType.MELEE_WEAPON);
        return otherAt.has(EquipMask.SHIELD) && (takesBothHands || throwsBesideABlade);
    }

    private static int layers(ClientObject item) {
        return item.get(IntProperty.CLOTHING_PRIORITY).orElse(0);
    }

    private static int ammoType(ClientObject item) {
        return item.get(IntProperty.AMMO_TYPE).orElse(0);
    }
}
