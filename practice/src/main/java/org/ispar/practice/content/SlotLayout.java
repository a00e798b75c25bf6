package org.ispar.practice.content;

import static org.ispar.core.terms.EquipMask.ABDOMEN_ARMOR;
import static org.ispar.core.terms.EquipMask.ABDOMEN_WEAR;
import static org.ispar.core.terms.EquipMask.CHEST_ARMOR;
import static org.ispar.core.terms.EquipMask.CHEST_WEAR;
import static org.ispar.core.terms.EquipMask.LOWER_ARM_ARMOR;
import static org.ispar.core.terms.EquipMask.LOWER_ARM_WEAR;
import static org.ispar.core.terms.EquipMask.LOWER_LEG_ARMOR;
import static org.ispar.core.terms.EquipMask.LOWER_LEG_WEAR;
import static org.ispar.core.terms.EquipMask.UPPER_ARM_ARMOR;
import static org.ispar.core.terms.EquipMask.UPPER_ARM_WEAR;
import static org.ispar.core.terms.EquipMask.UPPER_LEG_ARMOR;
import static org.ispar.core.terms.EquipMask.UPPER_LEG_WEAR;

import org.ispar.core.terms.EquipMask;
import org.ispar.practice.assets.catalogue.Garment;

/** How much a character can carry, and where on its body each thing goes. */
public final class SlotLayout {
    public static final int ITEMS = 102;
    public static final int PACKS = 7;
    public static final int TOOLBAR = 18;

    private SlotLayout() {}

    /** Empty for what can't be worn or wielded. */
    public static EquipMask locationOf(Template template) {
        return switch (template.kind()) {
            case MELEE_WEAPON -> EquipMask.MELEE_WEAPON;
            case SHIELD -> EquipMask.SHIELD;
            case BOW -> EquipMask.MISSILE_WEAPON;
            case ARROWS -> EquipMask.MISSILE_AMMO;
            case WAND -> EquipMask.HELD;
            case CLOTHING ->
                    Garment.of(template.look()).map(SlotLayout::locationOf).orElse(EquipMask.NONE);
            default -> EquipMask.NONE;
        };
    }

    /** Whether two things can't be equipped at once. A bow or a wand takes both hands. */
    public static boolean clash(Template one, Template other) {
        return taken(one).hasAny(taken(other));
    }

    private static EquipMask taken(Template template) {
        return template.kind() == Kind.BOW || template.kind() == Kind.WAND
                ? EquipMask.MELEE_WEAPON.with(EquipMask.SHIELD)
                : locationOf(template);
    }

    private static EquipMask locationOf(Garment garment) {
        return switch (garment) {
            case SHIRT -> CHEST_WEAR.with(UPPER_ARM_WEAR).with(LOWER_ARM_WEAR);
            case TROUSERS -> ABDOMEN_WEAR.with(UPPER_LEG_WEAR).with(LOWER_LEG_WEAR);
            case BOOTS -> EquipMask.FOOT_WEAR;
            case ROBE ->
                    CHEST_ARMOR
                            .with(ABDOMEN_ARMOR)
                            .with(UPPER_ARM_ARMOR)
                            .with(LOWER_ARM_ARMOR)
                            .with(UPPER_LEG_ARMOR)
                            .with(LOWER_LEG_ARMOR);
            case CUIRASS -> CHEST_ARMOR.with(UPPER_ARM_ARMOR);
            case GAUNTLETS -> EquipMask.HAND_WEAR;
            case HELMET -> EquipMask.HEAD_WEAR;
        };
    }
}
