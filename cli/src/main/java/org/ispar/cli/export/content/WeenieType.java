package org.ispar.cli.export.content;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.CombatUse;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.Usability;

/**
 * The server's kinds of class, by its database's numbers. No message tells a class's, so it is
 * inferred.
 */
public enum WeenieType {
    GENERIC(1),
    CLOTHING(2),
    MISSILE_LAUNCHER(3),
    MISSILE(4),
    AMMUNITION(5),
    MELEE_WEAPON(6),
    PORTAL(7),
    BOOK(8),
    COIN(9),
    CREATURE(10),
    VENDOR(12),
    CORPSE(14),
    FOOD(18),
    DOOR(19),
    CHEST(20),
    CONTAINER(21),
    KEY(22),
    LOCKPICK(23),
    LIFE_STONE(25),
    PK_MODIFIER(27),
    HEALER(28),
    SPELL_COMPONENT(32),
    PROJECTILE_SPELL(33),
    SCROLL(34),
    CASTER(35),
    MANA_STONE(37),
    GEM(38),
    CRAFT_TOOL(44),
    STACKABLE(51),
    HOOK(56),
    GAME(60),
    ALLEGIANCE_BINDSTONE(65),
    PET_DEVICE(70);

    private static final List<Map.Entry<ObjectFlags, WeenieType>> BY_FLAG =
            List.of(
                    Map.entry(ObjectFlags.VENDOR, VENDOR),
                    Map.entry(ObjectFlags.CORPSE, CORPSE),
                    Map.entry(ObjectFlags.DOOR, DOOR),
                    Map.entry(ObjectFlags.PORTAL, PORTAL),
                    Map.entry(ObjectFlags.LIFESTONE, LIFE_STONE),
                    Map.entry(ObjectFlags.BIND_STONE, ALLEGIANCE_BINDSTONE),
                    Map.entry(ObjectFlags.PK_SWITCH, PK_MODIFIER),
                    Map.entry(ObjectFlags.NPK_SWITCH, PK_MODIFIER),
                    Map.entry(ObjectFlags.BOOK, BOOK),
                    Map.entry(ObjectFlags.FOOD, FOOD),
                    Map.entry(ObjectFlags.HEALER, HEALER),
                    Map.entry(ObjectFlags.LOCKPICK, LOCKPICK));

    private static final Map<ItemType, WeenieType> BY_ITEM_TYPE =
            Map.of(
                    ItemType.CREATURE,
                    CREATURE,
                    ItemType.MELEE_WEAPON,
                    MELEE_WEAPON,
                    ItemType.CASTER,
                    CASTER,
                    ItemType.KEY,
                    KEY,
                    ItemType.MONEY,
                    COIN,
                    ItemType.MANA_STONE,
                    MANA_STONE,
                    ItemType.SPELL_COMPONENTS,
                    SPELL_COMPONENT,
                    ItemType.GAMEBOARD,
                    GAME,
                    ItemType.CLOTHING,
                    CLOTHING);

    private final int number;

    WeenieType(int number) {
        this.number = number;
    }

    public int number() {
        return number;
    }

    public static WeenieType of(Weenie weenie) {
        var flags =
                weenie.value(ClassTrait.KIND) instanceof ObjectFlags kind ? kind : ObjectFlags.NONE;
        return BY_FLAG.stream()
                .filter(entry -> flags.has(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .or(() -> Optional.ofNullable(BY_ITEM_TYPE.get(weenie.itemType())))
                .or(() -> ofEquipment(weenie))
                .or(() -> ofHolder(weenie))
                .orElseGet(() -> ofOther(weenie));
    }

    private static Optional<WeenieType> ofEquipment(Weenie weenie) {
        int use = number(weenie, IntProperty.COMBAT_USE);
        if (use == CombatUse.AMMO.value()) {
            return Optional.of(AMMUNITION);
        }
        if (weenie.itemType().equals(ItemType.MISSILE_WEAPON)) {
            // A plate can be thrown too, but doesn't stack.
            var thrown = number(weenie, IntProperty.MAX_STACK_SIZE) > 0 ? MISSILE : GENERIC;
            return Optional.of(
                    number(weenie, IntProperty.AMMO_TYPE) == 0 ? thrown : MISSILE_LAUNCHER);
        }
        if (weenie.itemType().equals(ItemType.ARMOR)) {
            return Optional.of(use == CombatUse.SHIELD.value() ? GENERIC : CLOTHING);
        }
        return Optional.empty();
    }

    private static Optional<WeenieType> ofHolder(Weenie weenie) {
        if (weenie.value(IntProperty.HOOK_ITEM_TYPE) != null) {
            return Optional.of(HOOK);
        }
        if (weenie.itemType().equals(ItemType.CONTAINER)) {
            return Optional.of(weenie.value(BoolProperty.STUCK) == null ? CONTAINER : CHEST);
        }
        return Optional.empty();
    }

    private static WeenieType ofOther(Weenie weenie) {
        boolean hasSpell = weenie.value(DataIdProperty.SPELL) != null;
        if (PhysicsState.of(number(weenie, IntProperty.PHYSICS_STATE)).has(PhysicsState.MISSILE)) {
            return PROJECTILE_SPELL;
        }
        if (weenie.itemType().equals(ItemType.WRITABLE) && hasSpell) {
            return SCROLL;
        }
        if (number(weenie, IntProperty.SHARED_COOLDOWN) != 0
                && number(weenie, IntProperty.MAX_STRUCTURE) > 0) {
            return PET_DEVICE;
        }
        var usability = Usability.of(number(weenie, IntProperty.ITEM_USEABLE));
        if (usability.needsTarget()) {
            return CRAFT_TOOL;
        }
        if (weenie.itemType().equals(ItemType.GEM) || usability.equals(Usability.CONTAINED)) {
            return GEM;
        }
        return number(weenie, IntProperty.MAX_STACK_SIZE) > 0 ? STACKABLE : GENERIC;
    }

    private static int number(Weenie weenie, IntProperty key) {
        return weenie.value(key) instanceof Integer value ? value : 0;
    }
}
