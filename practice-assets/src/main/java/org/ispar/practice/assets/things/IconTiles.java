package org.ispar.practice.assets.things;

import java.util.HashMap;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.UiEffects;
import org.ispar.dat.record.table.EnumIdMap;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.Noise;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.paint.Colours;
import org.ispar.practice.assets.paint.Picture;
import org.ispar.practice.assets.paint.Picture.Painter;
import org.ispar.practice.assets.paint.Portrait;

/** The tiles that a client composes icons from, and the maps that lead it to them. */
public final class IconTiles {
    // Keys of the master map.
    private static final int BACKGROUNDS = 0x10000004;
    private static final int EFFECTS = 0x10000005;
    private static final int SPELL_BACKINGS = 0x10000006;
    private static final int SPELL_MARKS = 0x10000007;

    /** The key for no type, and for no effect. */
    private static final int DEFAULT = 0x21;

    private static final int SPELL_POWERS = 10;
    private static final double PIXEL = 1.0 / Portrait.SIZE;

    private final RecordSet records;

    private IconTiles(RecordSet records) {
        this.records = records;
    }

    public static void addTo(RecordSet records) {
        var tiles = new IconTiles(records);
        var maps =
                Map.of(
                        BACKGROUNDS,
                        tiles.backgrounds(),
                        EFFECTS,
                        tiles.effects(),
                        SPELL_BACKINGS,
                        tiles.spellBackings(),
                        SPELL_MARKS,
                        tiles.spellMarks());
        tiles.map(RecordSet.MASTER_MAP, maps);
        tiles.tile(
                PracticeModel.ICON_UNDERLAY,
                (u, v) ->
                        Colours.seenThrough(
                                0xFFD873,
                                0.85 * Noise.ease(0.55, 0.15, StrictMath.hypot(u - 0.5, v - 0.5))));
        tiles.tile(
                PracticeModel.ICON_OVERLAY,
                (u, v) ->
                        Math.sqrt(Math.abs(u - 6.5 * PIXEL)) + Math.sqrt(Math.abs(v - 6.5 * PIXEL))
                                        < 0.44
                                ? 0xFFFFE45A
                                : 0);
    }

    private DataId backgrounds() {
        var tiles = new HashMap<Integer, DataId>();
        var plain = tile(panel(0x6B6155));
        for (int key = 1; key <= DEFAULT; key++) {
            tiles.put(key, plain);
        }
        background(tiles, 0x56343A, ItemType.MELEE_WEAPON, ItemType.MISSILE_WEAPON);
        background(tiles, 0x4A5F78, ItemType.ARMOR);
        background(tiles, 0x4C706C, ItemType.CLOTHING);
        background(tiles, 0x6C4A68, ItemType.JEWELRY, ItemType.GEM);
        background(tiles, 0x5C6E44, ItemType.FOOD, ItemType.CREATURE);
        background(
                tiles,
                0x4F4C7C,
                ItemType.CASTER,
                ItemType.SPELL_COMPONENTS,
                ItemType.MANA_STONE,
                ItemType.PORTAL);
        background(tiles, 0x4C4A4E, ItemType.MONEY, ItemType.KEY, ItemType.CONTAINER);
        return map(records.fresh(IdRange.ENUM_ID_MAP), tiles);
    }

    private void background(Map<Integer, DataId> tiles, int rgb, ItemType... types) {
        var tile = tile(panel(rgb));
        for (var type : types) {
            tiles.put(key(type.value()), tile);
        }
    }

    /** These have retail's ids, which some tools use without asking the map. */
    private DataId effects() {
        var tiles = new HashMap<Integer, DataId>();
        tiles.put(DEFAULT, tile(new DataId(0x060011C5), (_, _) -> Colours.OPAQUE));
        effect(tiles, 0x060011CA, 0x58A8FF, UiEffects.MAGICAL, UiEffects.BOOST_MANA);
        effect(tiles, 0x060011C6, 0x58C848, UiEffects.POISONED);
        effect(tiles, 0x06001B05, 0xFF5048, UiEffects.BOOST_HEALTH);
        effect(tiles, 0x06001B06, 0xF5D040, UiEffects.BOOST_STAMINA);
        effect(tiles, 0x06001B2E, 0xFF8228, UiEffects.FIRE);
        effect(tiles, 0x06001B2D, 0xC078FF, UiEffects.LIGHTNING);
        effect(tiles, 0x06001B2F, 0xB0ECFF, UiEffects.FROST);
        effect(tiles, 0x06001B2C, 0xB0F030, UiEffects.ACID);
        effect(tiles, 0x060033C3, 0xB0A088, UiEffects.BLUDGEONING);
        effect(tiles, 0x060033C2, 0xD89080, UiEffects.SLASHING);
        effect(tiles, 0x060033C4, 0xD8D090, UiEffects.PIERCING);
        return map(records.fresh(IdRange.ENUM_ID_MAP), tiles);
    }

    private void effect(Map<Integer, DataId> tiles, int id, int rgb, UiEffects... effects) {
        var tile =
                tile(
                        new DataId(id),
                        (u, v) -> Colours.OPAQUE | Colours.mixed(rgb, 0xFFFFFF, 0.3 * (1 - u - v)));
        for (var effect : effects) {
            tiles.put(key(effect.value()), tile);
        }
    }

    private DataId spellBackings() {
        var tiles = new HashMap<Integer, DataId>();
        for (int power = 1; power <= SPELL_POWERS; power++) {
            tiles.put(
                    power,
                    tile(panel(Colours.mixed(0x3E4A7A, 0x8A3E6A, (power - 1.0) / SPELL_POWERS))));
        }
        return map(records.fresh(IdRange.ENUM_ID_MAP), tiles);
    }

    /** The outlines of a reversed and a plain spell, then the badges for self and fellowship. */
    private DataId spellMarks() {
        return map(
                records.fresh(IdRange.ENUM_ID_MAP),
                Map.of(
                        1,
                        tile((_, _) -> 0xFF4A1014),
                        2,
                        tile((_, _) -> 0xFF14162A),
                        3,
                        tile(badge(0xFFFFD860)),
                        4,
                        tile(badge(0xFF70E070))));
    }

    private static Painter badge(int argb) {
        return (u, v) -> u + v < 9.5 * PIXEL ? argb : 0;
    }

    /** Lighter in the middle, with a bevelled edge. */
    private static Painter panel(int rgb) {
        return (u, v) -> {
            double tone = 1.15 - 0.55 * StrictMath.hypot(u - 0.5, v - 0.5);
            if (Math.max(u, v) > 1 - PIXEL) {
                tone = 0.55;
            } else if (Math.min(u, v) < PIXEL) {
                tone = 1.2;
            }
            return Colours.OPAQUE | Colours.scaled(rgb, tone);
        };
    }

    private static int key(int bit) {
        return 1 + Integer.numberOfTrailingZeros(bit);
    }

    private DataId tile(Painter painter) {
        return tile(records.fresh(IdRange.RENDER_SURFACE), painter);
    }

    private DataId tile(DataId id, Painter painter) {
        return Images.WITH_ALPHA.image(records, id, new Picture(Portrait.SIZE, painter));
    }

    private DataId map(DataId id, Map<Integer, DataId> entries) {
        return records.add(
                id,
                _ ->
                        new EnumIdMap(
                                id,
                                HashTables.sorted(entries, Integer::intValue),
                                HashTables.empty(),
                                HashTables.empty(),
                                HashTables.empty()));
    }
}
