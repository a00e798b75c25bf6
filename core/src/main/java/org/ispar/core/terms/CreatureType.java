package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** A creature's species. */
public final class CreatureType extends Named {
    public static final CreatureType NONE = new CreatureType(0);
    public static final CreatureType OLTHOI = new CreatureType(1);
    public static final CreatureType BANDERLING = new CreatureType(2);
    public static final CreatureType DRUDGE = new CreatureType(3);
    public static final CreatureType MOSSWART = new CreatureType(4);
    public static final CreatureType LUGIAN = new CreatureType(5);
    public static final CreatureType TUMEROK = new CreatureType(6);
    public static final CreatureType MITE = new CreatureType(7);
    public static final CreatureType TUSKER = new CreatureType(8);
    public static final CreatureType PHYNTOS_WASP = new CreatureType(9);
    public static final CreatureType RAT = new CreatureType(10);
    public static final CreatureType AUROCH = new CreatureType(11);
    public static final CreatureType COW = new CreatureType(12);
    public static final CreatureType GOLEM = new CreatureType(13);
    public static final CreatureType UNDEAD = new CreatureType(14);
    public static final CreatureType GROMNIE = new CreatureType(15);
    public static final CreatureType REEDSHARK = new CreatureType(16);
    public static final CreatureType ARMOREDILLO = new CreatureType(17);
    public static final CreatureType FAE = new CreatureType(18);
    public static final CreatureType VIRINDI = new CreatureType(19);
    public static final CreatureType WISP = new CreatureType(20);
    public static final CreatureType KNATHTEAD = new CreatureType(21);
    public static final CreatureType SHADOW = new CreatureType(22);
    public static final CreatureType MATTEKAR = new CreatureType(23);
    public static final CreatureType MUMIYAH = new CreatureType(24);
    public static final CreatureType RABBIT = new CreatureType(25);
    public static final CreatureType SCLAVUS = new CreatureType(26);
    public static final CreatureType SHALLOWS_SHARK = new CreatureType(27);
    public static final CreatureType MONOUGA = new CreatureType(28);
    public static final CreatureType ZEFIR = new CreatureType(29);
    public static final CreatureType SKELETON = new CreatureType(30);
    public static final CreatureType HUMAN = new CreatureType(31);
    public static final CreatureType SHRETH = new CreatureType(32);
    public static final CreatureType CHITTICK = new CreatureType(33);
    public static final CreatureType MOARSMAN = new CreatureType(34);
    public static final CreatureType OLTHOI_LARVAE = new CreatureType(35);
    public static final CreatureType SLITHIS = new CreatureType(36);
    public static final CreatureType DERU = new CreatureType(37);
    public static final CreatureType FIRE_ELEMENTAL = new CreatureType(38);
    public static final CreatureType SNOWMAN = new CreatureType(39);
    public static final CreatureType UNKNOWN = new CreatureType(40);
    public static final CreatureType BUNNY = new CreatureType(41);
    public static final CreatureType LIGHTNING_ELEMENTAL = new CreatureType(42);
    public static final CreatureType ROCKSLIDE = new CreatureType(43);
    public static final CreatureType GRIEVVER = new CreatureType(44);
    public static final CreatureType NIFFIS = new CreatureType(45);
    public static final CreatureType URSUIN = new CreatureType(46);
    public static final CreatureType CRYSTAL = new CreatureType(47);
    public static final CreatureType HOLLOW_MINION = new CreatureType(48);
    public static final CreatureType SCARECROW = new CreatureType(49);
    public static final CreatureType IDOL = new CreatureType(50);
    public static final CreatureType EMPYREAN = new CreatureType(51);
    public static final CreatureType HOPESLAYER = new CreatureType(52);
    public static final CreatureType DOLL = new CreatureType(53);
    public static final CreatureType MARIONETTE = new CreatureType(54);
    public static final CreatureType CARENZI = new CreatureType(55);
    public static final CreatureType SIRALUUN = new CreatureType(56);
    public static final CreatureType AUN_TUMEROK = new CreatureType(57);
    public static final CreatureType HEA_TUMEROK = new CreatureType(58);
    public static final CreatureType SIMULACRUM = new CreatureType(59);
    public static final CreatureType ACID_ELEMENTAL = new CreatureType(60);
    public static final CreatureType FROST_ELEMENTAL = new CreatureType(61);
    public static final CreatureType ELEMENTAL = new CreatureType(62);
    public static final CreatureType STATUE = new CreatureType(63);
    public static final CreatureType WALL = new CreatureType(64);
    public static final CreatureType ALTERED_HUMAN = new CreatureType(65);
    public static final CreatureType DEVICE = new CreatureType(66);
    public static final CreatureType HARBINGER = new CreatureType(67);
    public static final CreatureType DARK_SARCOPHAGUS = new CreatureType(68);
    public static final CreatureType CHICKEN = new CreatureType(69);
    public static final CreatureType GOTROK_LUGIAN = new CreatureType(70);
    public static final CreatureType MARGUL = new CreatureType(71);
    public static final CreatureType BLEACHED_RABBIT = new CreatureType(72);
    public static final CreatureType NASTY_RABBIT = new CreatureType(73);
    public static final CreatureType GRIMACING_RABBIT = new CreatureType(74);
    public static final CreatureType BURUN = new CreatureType(75);
    public static final CreatureType TARGET = new CreatureType(76);
    public static final CreatureType GHOST = new CreatureType(77);
    public static final CreatureType FIUN = new CreatureType(78);
    public static final CreatureType EATER = new CreatureType(79);
    public static final CreatureType PENGUIN = new CreatureType(80);
    public static final CreatureType RUSCHK = new CreatureType(81);
    public static final CreatureType THRUNGUS = new CreatureType(82);
    public static final CreatureType VIAMONTIAN_KNIGHT = new CreatureType(83);
    public static final CreatureType REMORAN = new CreatureType(84);
    public static final CreatureType SWARM = new CreatureType(85);
    public static final CreatureType MOAR = new CreatureType(86);
    public static final CreatureType ENCHANTED_ARMS = new CreatureType(87);
    public static final CreatureType SLEECH = new CreatureType(88);
    public static final CreatureType MUKKIR = new CreatureType(89);
    public static final CreatureType MERWART = new CreatureType(90);
    public static final CreatureType FOOD = new CreatureType(91);
    public static final CreatureType PARADOX_OLTHOI = new CreatureType(92);
    public static final CreatureType HARVEST = new CreatureType(93);
    public static final CreatureType ENERGY = new CreatureType(94);
    public static final CreatureType APPARITION = new CreatureType(95);
    public static final CreatureType AERBAX = new CreatureType(96);
    public static final CreatureType TOUCHED = new CreatureType(97);
    public static final CreatureType BLIGHTED_MOARSMAN = new CreatureType(98);
    public static final CreatureType GEAR_KNIGHT = new CreatureType(99);
    public static final CreatureType GUROG = new CreatureType(100);
    public static final CreatureType ANEKSHAY = new CreatureType(101);

    private CreatureType(int value) {
        super(value);
    }

    /** The type with this number, named or not. */
    public static CreatureType of(int value) {
        return canonical(new CreatureType(value));
    }
}
