package org.ispar.macro.loot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.world.objects.ClientObject;

/** Decal's sorts of object, in the order of its numbers. The wire doesn't have them. */
enum ObjectClass {
    UNKNOWN,
    MELEE_WEAPON,
    ARMOR,
    CLOTHING,
    JEWELRY,
    MONSTER,
    FOOD,
    MONEY,
    MISC,
    MISSILE_WEAPON,
    CONTAINER,
    GEM,
    SPELL_COMPONENT,
    KEY,
    PORTAL,
    TRADE_NOTE,
    MANA_STONE,
    PLANT,
    COOKING_BASE,
    ALCHEMY_BASE,
    FLETCHING_BASE,
    COOKED,
    ALCHEMY_PRODUCT,
    FLETCHING_PRODUCT,
    PLAYER,
    VENDOR,
    DOOR,
    CORPSE,
    LIFESTONE,
    HEALING_KIT,
    LOCKPICK,
    CASTER,
    BUNDLE,
    BOOK,
    JOURNAL,
    SIGN,
    HOUSING,
    NPC,
    FOCI,
    SALVAGE,
    UST,
    SERVICE,
    SCROLL;

    private static final List<ObjectClass> ALL = List.of(values());

    private static final List<Map.Entry<ObjectFlags, ObjectClass>> BY_FLAG =
            List.of(
                    Map.entry(ObjectFlags.PLAYER, PLAYER),
                    Map.entry(ObjectFlags.VENDOR, VENDOR),
                    Map.entry(ObjectFlags.DOOR, DOOR),
                    Map.entry(ObjectFlags.CORPSE, CORPSE),
                    Map.entry(ObjectFlags.LIFESTONE, LIFESTONE),
                    Map.entry(ObjectFlags.FOOD, FOOD),
                    Map.entry(ObjectFlags.HEALER, HEALING_KIT),
                    Map.entry(ObjectFlags.LOCKPICK, LOCKPICK),
                    Map.entry(ObjectFlags.PORTAL, PORTAL),
                    Map.entry(ObjectFlags.REQUIRES_PACK_SLOT, FOCI),
                    Map.entry(ObjectFlags.OPENABLE, CONTAINER));

    /** By the bits of the item type, from the lowest. */
    private static final List<ObjectClass> BY_TYPE_BIT =
            List.of(
                    MELEE_WEAPON,
                    ARMOR,
                    CLOTHING,
                    JEWELRY,
                    MONSTER,
                    FOOD,
                    MONEY,
                    MISC,
                    MISSILE_WEAPON,
                    CONTAINER,
                    BUNDLE,
                    GEM,
                    SPELL_COMPONENT,
                    UNKNOWN,
                    KEY,
                    CASTER,
                    PORTAL,
                    UNKNOWN,
                    TRADE_NOTE,
                    MANA_STONE,
                    SERVICE,
                    PLANT,
                    COOKING_BASE,
                    ALCHEMY_BASE,
                    FLETCHING_BASE,
                    COOKED,
                    ALCHEMY_PRODUCT,
                    FLETCHING_PRODUCT,
                    UNKNOWN,
                    UST,
                    SALVAGE);

    static Optional<ObjectClass> numbered(int number) {
        return number >= 0 && number < ALL.size() ? Optional.of(ALL.get(number)) : Optional.empty();
    }

    static ObjectClass of(ClientObject object) {
        var flags = object.flags();
        if (object.type().has(ItemType.WRITABLE) && object.get(DataIdProperty.SPELL).isPresent()) {
            return SCROLL;
        }
        var found =
                BY_FLAG.stream()
                        .filter(row -> flags.has(row.getKey()))
                        .findFirst()
                        .map(Map.Entry::getValue)
                        .orElseGet(() -> byType(object.type()));
        if (found == UNKNOWN
                && object.type().has(ItemType.WRITABLE)
                && flags.has(ObjectFlags.BOOK)) {
            return flags.has(ObjectFlags.INSCRIBABLE)
                    ? JOURNAL
                    : flags.has(ObjectFlags.STUCK) ? SIGN : BOOK;
        }
        boolean isPeaceful =
                !flags.has(ObjectFlags.ATTACKABLE) || flags.has(ObjectFlags.INCLUDES_SECOND_HEADER);
        return found == MONSTER && isPeaceful ? NPC : found;
    }

    private static ObjectClass byType(ItemType type) {
        for (int bit = 0; bit < BY_TYPE_BIT.size(); bit++) {
            if ((type.value() >>> bit & 1) != 0 && BY_TYPE_BIT.get(bit) != UNKNOWN) {
                return BY_TYPE_BIT.get(bit);
            }
        }
        return UNKNOWN;
    }
}
