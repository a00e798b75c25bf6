package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** What a thing is made of. ACE calls it {@code MaterialType}. */
public final class Material extends Named {
    public static final Material NONE = new Material(0);
    public static final Material CERAMIC = new Material(1);
    public static final Material PORCELAIN = new Material(2);
    public static final Material CLOTH = new Material(3);
    public static final Material LINEN = new Material(4);
    public static final Material SATIN = new Material(5);
    public static final Material SILK = new Material(6);
    public static final Material VELVET = new Material(7);
    public static final Material WOOL = new Material(8);
    public static final Material GEM = new Material(9);
    public static final Material AGATE = new Material(10);
    public static final Material AMBER = new Material(11);
    public static final Material AMETHYST = new Material(12);
    public static final Material AQUAMARINE = new Material(13);
    public static final Material AZURITE = new Material(14);
    public static final Material BLACK_GARNET = new Material(15);
    public static final Material BLACK_OPAL = new Material(16);
    public static final Material BLOODSTONE = new Material(17);
    public static final Material CARNELIAN = new Material(18);
    public static final Material CITRINE = new Material(19);
    public static final Material DIAMOND = new Material(20);
    public static final Material EMERALD = new Material(21);
    public static final Material FIRE_OPAL = new Material(22);
    public static final Material GREEN_GARNET = new Material(23);
    public static final Material GREEN_JADE = new Material(24);
    public static final Material HEMATITE = new Material(25);
    public static final Material IMPERIAL_TOPAZ = new Material(26);
    public static final Material JET = new Material(27);
    public static final Material LAPIS_LAZULI = new Material(28);
    public static final Material LAVENDER_JADE = new Material(29);
    public static final Material MALACHITE = new Material(30);
    public static final Material MOONSTONE = new Material(31);
    public static final Material ONYX = new Material(32);
    public static final Material OPAL = new Material(33);
    public static final Material PERIDOT = new Material(34);
    public static final Material RED_GARNET = new Material(35);
    public static final Material RED_JADE = new Material(36);
    public static final Material ROSE_QUARTZ = new Material(37);
    public static final Material RUBY = new Material(38);
    public static final Material SAPPHIRE = new Material(39);
    public static final Material SMOKEY_QUARTZ = new Material(40);
    public static final Material SUNSTONE = new Material(41);
    public static final Material TIGER_EYE = new Material(42);
    public static final Material TOURMALINE = new Material(43);
    public static final Material TURQUOISE = new Material(44);
    public static final Material WHITE_JADE = new Material(45);
    public static final Material WHITE_QUARTZ = new Material(46);
    public static final Material WHITE_SAPPHIRE = new Material(47);
    public static final Material YELLOW_GARNET = new Material(48);
    public static final Material YELLOW_TOPAZ = new Material(49);
    public static final Material ZIRCON = new Material(50);
    public static final Material IVORY = new Material(51);
    public static final Material LEATHER = new Material(52);
    public static final Material ARMOREDILLO_HIDE = new Material(53);
    public static final Material GROMNIE_HIDE = new Material(54);
    public static final Material REED_SHARK_HIDE = new Material(55);
    public static final Material METAL = new Material(56);
    public static final Material BRASS = new Material(57);
    public static final Material BRONZE = new Material(58);
    public static final Material COPPER = new Material(59);
    public static final Material GOLD = new Material(60);
    public static final Material IRON = new Material(61);
    public static final Material PYREAL = new Material(62);
    public static final Material SILVER = new Material(63);
    public static final Material STEEL = new Material(64);
    public static final Material STONE = new Material(65);
    public static final Material ALABASTER = new Material(66);
    public static final Material GRANITE = new Material(67);
    public static final Material MARBLE = new Material(68);
    public static final Material OBSIDIAN = new Material(69);
    public static final Material SANDSTONE = new Material(70);
    public static final Material SERPENTINE = new Material(71);
    public static final Material WOOD = new Material(72);
    public static final Material EBONY = new Material(73);
    public static final Material MAHOGANY = new Material(74);
    public static final Material OAK = new Material(75);
    public static final Material PINE = new Material(76);
    public static final Material TEAK = new Material(77);

    private Material(int value) {
        super(value);
    }

    /** The material with this number, named or not. */
    public static Material of(int value) {
        return canonical(new Material(value));
    }
}
