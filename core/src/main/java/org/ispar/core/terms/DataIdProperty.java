package org.ispar.core.terms;

import org.ispar.core.value.Named;

/**
 * The key of a property whose value is the id of a DAT record. ACE calls it {@code PropertyDataId}.
 */
public final class DataIdProperty extends Named {
    public static final DataIdProperty NONE = new DataIdProperty(0);
    public static final DataIdProperty SETUP = new DataIdProperty(1);
    public static final DataIdProperty MOTION_TABLE = new DataIdProperty(2);
    public static final DataIdProperty SOUND_TABLE = new DataIdProperty(3);
    public static final DataIdProperty COMBAT_TABLE = new DataIdProperty(4);
    public static final DataIdProperty QUALITY_FILTER = new DataIdProperty(5);
    public static final DataIdProperty PALETTE_BASE = new DataIdProperty(6);
    public static final DataIdProperty CLOTHING_BASE = new DataIdProperty(7);
    public static final DataIdProperty ICON = new DataIdProperty(8);
    public static final DataIdProperty EYES_TEXTURE = new DataIdProperty(9);
    public static final DataIdProperty NOSE_TEXTURE = new DataIdProperty(10);
    public static final DataIdProperty MOUTH_TEXTURE = new DataIdProperty(11);
    public static final DataIdProperty DEFAULT_EYES_TEXTURE = new DataIdProperty(12);
    public static final DataIdProperty DEFAULT_NOSE_TEXTURE = new DataIdProperty(13);
    public static final DataIdProperty DEFAULT_MOUTH_TEXTURE = new DataIdProperty(14);
    public static final DataIdProperty HAIR_PALETTE = new DataIdProperty(15);
    public static final DataIdProperty EYES_PALETTE = new DataIdProperty(16);
    public static final DataIdProperty SKIN_PALETTE = new DataIdProperty(17);
    public static final DataIdProperty HEAD_OBJECT = new DataIdProperty(18);
    public static final DataIdProperty ACTIVATION_ANIMATION = new DataIdProperty(19);
    public static final DataIdProperty INIT_MOTION = new DataIdProperty(20);
    public static final DataIdProperty ACTIVATION_SOUND = new DataIdProperty(21);
    public static final DataIdProperty PHYSICS_EFFECT_TABLE = new DataIdProperty(22);
    public static final DataIdProperty USE_SOUND = new DataIdProperty(23);
    public static final DataIdProperty USE_TARGET_ANIMATION = new DataIdProperty(24);
    public static final DataIdProperty USE_TARGET_SUCCESS_ANIMATION = new DataIdProperty(25);
    public static final DataIdProperty USE_TARGET_FAILURE_ANIMATION = new DataIdProperty(26);
    public static final DataIdProperty USE_USER_ANIMATION = new DataIdProperty(27);
    public static final DataIdProperty SPELL = new DataIdProperty(28);
    public static final DataIdProperty SPELL_COMPONENT = new DataIdProperty(29);
    public static final DataIdProperty PHYSICS_SCRIPT = new DataIdProperty(30);
    public static final DataIdProperty LINKED_PORTAL_ONE = new DataIdProperty(31);
    public static final DataIdProperty WIELDED_TREASURE_TYPE = new DataIdProperty(32);
    public static final DataIdProperty INVENTORY_TREASURE_TYPE = new DataIdProperty(33);
    public static final DataIdProperty SHOP_TREASURE_TYPE = new DataIdProperty(34);
    public static final DataIdProperty DEATH_TREASURE_TYPE = new DataIdProperty(35);
    public static final DataIdProperty MUTATE_FILTER = new DataIdProperty(36);
    public static final DataIdProperty ITEM_SKILL_LIMIT = new DataIdProperty(37);
    public static final DataIdProperty USE_CREATE_ITEM = new DataIdProperty(38);
    public static final DataIdProperty DEATH_SPELL = new DataIdProperty(39);
    public static final DataIdProperty VENDORS_CLASS_ID = new DataIdProperty(40);
    public static final DataIdProperty ITEM_SPECIALIZED_ONLY = new DataIdProperty(41);
    public static final DataIdProperty HOUSE_ID = new DataIdProperty(42);
    public static final DataIdProperty ACCOUNT_HOUSE_ID = new DataIdProperty(43);
    public static final DataIdProperty RESTRICTION_EFFECT = new DataIdProperty(44);
    public static final DataIdProperty CREATION_MUTATION_FILTER = new DataIdProperty(45);
    public static final DataIdProperty TSYS_MUTATION_FILTER = new DataIdProperty(46);
    public static final DataIdProperty LAST_PORTAL = new DataIdProperty(47);
    public static final DataIdProperty LINKED_PORTAL_TWO = new DataIdProperty(48);
    public static final DataIdProperty ORIGINAL_PORTAL = new DataIdProperty(49);
    public static final DataIdProperty ICON_OVERLAY = new DataIdProperty(50);
    public static final DataIdProperty ICON_OVERLAY_SECONDARY = new DataIdProperty(51);
    public static final DataIdProperty ICON_UNDERLAY = new DataIdProperty(52);
    public static final DataIdProperty AUGMENTATION_MUTATION_FILTER = new DataIdProperty(53);
    public static final DataIdProperty AUGMENTATION_EFFECT = new DataIdProperty(54);
    public static final DataIdProperty PROC_SPELL = new DataIdProperty(55);
    public static final DataIdProperty AUGMENTATION_CREATE_ITEM = new DataIdProperty(56);
    public static final DataIdProperty ALTERNATE_CURRENCY = new DataIdProperty(57);
    public static final DataIdProperty BLUE_SURGE_SPELL = new DataIdProperty(58);
    public static final DataIdProperty YELLOW_SURGE_SPELL = new DataIdProperty(59);
    public static final DataIdProperty RED_SURGE_SPELL = new DataIdProperty(60);
    public static final DataIdProperty OLTHOI_DEATH_TREASURE_TYPE = new DataIdProperty(61);

    private DataIdProperty(int value) {
        super(value);
    }

    /** The key with this number, named or not. */
    public static DataIdProperty of(int value) {
        return canonical(new DataIdProperty(value));
    }
}
