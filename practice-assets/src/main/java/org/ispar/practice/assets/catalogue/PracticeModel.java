package org.ispar.practice.assets.catalogue;

import org.ispar.core.identity.DataId;

/** Everything that an object of the practice world can look like. Sizes are in metres. */
public enum PracticeModel {
    HUMAN(0x01, Kind.CREATURE, 0.4f, 1.8f),
    RAT(0x02, Kind.CREATURE, 0.4f, 0.55f),
    WOLF(0x03, Kind.CREATURE, 0.55f, 1.1f),
    GOBLIN(0x04, Kind.CREATURE, 0.35f, 1.35f),
    SKELETON(0x05, Kind.CREATURE, 0.4f, 1.8f),
    GOLEM(0x06, Kind.CREATURE, 0.7f, 2.4f),
    SHEEP(0x07, Kind.CREATURE, 0.5f, 1f),

    /** Fills a doorway when it stands at a {@link Door}'s position. On is open, Off is shut. */
    DOOR(0x10, Kind.MECHANISM, 1f, 2.6f),
    /** On is open, Off is shut. */
    CHEST(0x11, Kind.MECHANISM, 0.55f, 0.75f),
    LIFESTONE(0x12, Kind.FIXTURE, 0.8f, 2.6f),
    PORTAL(0x13, Kind.FIXTURE, 1f, 3f),
    /** Remains that suit any creature. A creature's own model, in the motion Dead, serves too. */
    CORPSE(0x14, Kind.FIXTURE, 0.5f, 0.3f),
    SIGNPOST(0x15, Kind.FIXTURE, 0.15f, 2.2f),
    CAMPFIRE(0x16, Kind.FIXTURE, 0.6f, 0.5f),
    BARREL(0x17, Kind.FIXTURE, 0.42f, 1f),
    CRATE(0x18, Kind.FIXTURE, 0.55f, 0.8f),
    TRAINING_DUMMY(0x19, Kind.FIXTURE, 0.3f, 1.8f),

    SWORD(0x20),
    DAGGER(0x21),
    AXE(0x22),
    MACE(0x23),
    BOW(0x24),
    ARROW(0x25),
    WAND(0x26),
    SHIELD(0x27),

    SHIRT(0x30),
    TROUSERS(0x31),
    BOOTS(0x32),
    CUIRASS(0x33),
    HELMET(0x34),
    GAUNTLETS(0x35),
    ROBE(0x36),

    PACK(0x40),
    POUCH(0x41),
    HEALTH_POTION(0x42),
    STAMINA_POTION(0x43),
    MANA_POTION(0x44),
    COINS(0x45),
    KEY(0x46),
    BOOK(0x47),
    SCROLL(0x48),
    GEM(0x49),
    RING(0x4A),
    AMULET(0x4B),
    APPLE(0x4C),
    BREAD(0x4D),
    CHEESE(0x4E),
    HEALING_KIT(0x4F),
    PELT(0x50),
    BONE(0x51),
    INGOT(0x52),
    SALVAGE_TOOL(0x53),
    MANA_STONE(0x54),
    SCARAB(0x55),
    HERB(0x56),
    TAPER(0x57),

    FLAME_BOLT(0x60, Kind.PROJECTILE, 0.2f, 0.4f),
    FROST_BOLT(0x61, Kind.PROJECTILE, 0.2f, 0.4f),
    LIGHTNING_BOLT(0x62, Kind.PROJECTILE, 0.2f, 0.4f);

    /** The palette that every model is painted from, and that dyes replace ranges of. */
    public static final DataId PALETTE = new DataId(0x04000001);

    /** The script table of every model. */
    public static final DataId SCRIPT_TABLE = new DataId(0x34000001);

    /** A glow to draw under an item's icon. */
    public static final DataId ICON_UNDERLAY = new DataId(0x060020F0);

    /** A star to draw over an item's icon. */
    public static final DataId ICON_OVERLAY = new DataId(0x060020F1);

    /** The sound table of all but creatures. */
    public static final DataId THING_SOUNDS = new DataId(0x20000014);

    /** What sort of thing a model is for. */
    public enum Kind {
        /** Walks, fights and dies. */
        CREATURE,
        /** Opens and shuts. */
        MECHANISM,
        /** Stands in the world. */
        FIXTURE,
        /** Can be carried. */
        ITEM,
        /** A spell in flight. */
        PROJECTILE
    }

    private final int number;
    private final Kind kind;
    private final float radius;
    private final float height;

    PracticeModel(int number) {
        this(number, Kind.ITEM, 0.2f, 0.2f);
    }

    PracticeModel(int number, Kind kind, float radius, float height) {
        this.number = number;
        this.kind = kind;
        this.radius = radius;
        this.height = height;
    }

    public Kind kind() {
        return kind;
    }

    public float radius() {
        return radius;
    }

    public float height() {
        return height;
    }

    public DataId setup() {
        return new DataId(0x02000000 + number);
    }

    public DataId icon() {
        return new DataId(0x06002000 + number);
    }

    /** {@link DataId#NONE} but for creatures and mechanisms. */
    public DataId motionTable() {
        return kind == Kind.CREATURE || kind == Kind.MECHANISM
                ? new DataId(0x09000000 + number)
                : DataId.NONE;
    }

    public DataId soundTable() {
        return kind == Kind.CREATURE ? new DataId(0x20000000 + number) : THING_SOUNDS;
    }
}
