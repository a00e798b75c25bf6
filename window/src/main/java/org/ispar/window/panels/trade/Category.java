package org.ispar.window.panels.trade;

import java.util.stream.Stream;
import org.ispar.core.terms.ItemType;
import org.ispar.world.player.Shop;

/** The shelves of a shop. */
enum Category {
    ALL(ItemType.NONE),
    WEAPONS(ItemType.WEAPON),
    CASTERS(ItemType.CASTER),
    ARMOR(ItemType.ARMOR),
    CLOTHING(ItemType.CLOTHING),
    JEWELRY(ItemType.JEWELRY),
    GEMS(ItemType.GEM),
    COMPONENTS(ItemType.SPELL_COMPONENTS),
    WRITINGS(ItemType.WRITABLE),
    FOOD(ItemType.FOOD),
    CRAFTING(
            ItemType.CRAFT_COOKING_BASE
                    .with(ItemType.CRAFT_ALCHEMY_BASE)
                    .with(ItemType.CRAFT_ALCHEMY_INTERMEDIATE)
                    .with(ItemType.CRAFT_FLETCHING_BASE)
                    .with(ItemType.CRAFT_FLETCHING_INTERMEDIATE)
                    .with(ItemType.TINKERING_TOOL)
                    .with(ItemType.TINKERING_MATERIAL)),
    PACKS(ItemType.CONTAINER),
    MANA_STONES(ItemType.MANA_STONE),
    TRADE_NOTES(ItemType.PROMISSORY_NOTE),
    SERVICES(ItemType.SERVICE),
    OTHER(ItemType.NONE);

    private final int types;

    Category(ItemType types) {
        this.types = types.value();
    }

    static Category of(Shop.Ware ware) {
        return Stream.of(values())
                .filter(category -> (ware.item().type().value() & category.types) != 0)
                .findFirst()
                .orElse(OTHER);
    }

    boolean holds(Shop.Ware ware) {
        return this == ALL || this == of(ware);
    }
}
