package org.ispar.dat.icon;

import java.util.Objects;
import org.ispar.core.identity.DataId;
import org.ispar.core.value.Flags;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.image.Pixels;
import org.ispar.dat.image.Textures;
import org.ispar.dat.record.magic.SpellEntry;
import org.ispar.dat.record.table.EnumIdMap;

/**
 * Composes icons. It takes fields and keeps nothing, so an icon always shows its item's present
 * state. Of the layers only the icon itself must be readable; any other that isn't is left out.
 * Safe on any thread.
 */
public final class IconComposer {
    /** The width and height of an icon. */
    public static final int SIZE = 32;

    // Keys of the master map, each of which leads to a map of tiles.
    private static final int BACKGROUNDS = 0x10000004;
    private static final int EFFECTS = 0x10000005;
    private static final int SPELL_BACKINGS = 0x10000006;
    private static final int SPELL_MARKS = 0x10000007;

    private static final int DEFAULT_TILE = 0x21;
    private static final int REVERSED_TILE = 1;
    private static final int USUAL_TILE = 2;
    private static final int SELF_BADGE = 3;
    private static final int FELLOWSHIP_BADGE = 4;

    private static final int WHITE = 0xFFFFFFFF;
    private static final Pixels CLEAR = Pixels.of(SIZE, SIZE, (_, _) -> 0);
    private static final Pixels BLACK = Pixels.of(SIZE, SIZE, (_, _) -> 0xFF000000);

    private final Dats dats;
    private final Textures textures;

    public IconComposer(Dats dats) {
        this.dats = dats;
        this.textures = new Textures(dats);
    }

    /**
     * An item's icon: its figure, over its underlay, over the background of its type.
     *
     * @throws DatException if the icon's own image is missing or damaged
     */
    public Pixels item(ItemIcon item) {
        var background = tileOfLowestBit(BACKGROUNDS, item.type(), CLEAR);
        return CLEAR.under(background).under(layer(item.underlay(), CLEAR)).under(figure(item));
    }

    /**
     * The icon and overlay alone, as they are dragged: white takes the effect's tile, which is
     * black for no effect.
     */
    public Pixels figure(ItemIcon item) {
        var drawn = own(item.icon()).under(layer(item.overlay(), CLEAR));
        return tinted(drawn, tileOfLowestBit(EFFECTS, item.effects(), BLACK));
    }

    /**
     * A spell's icon, on the backing of its power, with a badge if it is for the caster or the
     * fellowship.
     *
     * @throws DatException if the icon's own image is missing or damaged
     */
    public Pixels spell(SpellEntry spell) {
        var drawn = CLEAR.under(tile(SPELL_BACKINGS, power(spell), CLEAR)).under(own(spell.icon()));
        var marked =
                tinted(
                        drawn,
                        tile(
                                SPELL_MARKS,
                                spell.is(SpellEntry.REVERSED) ? REVERSED_TILE : USUAL_TILE,
                                drawn));
        if (spell.is(SpellEntry.FELLOWSHIP)) {
            return marked.under(tile(SPELL_MARKS, FELLOWSHIP_BADGE, CLEAR));
        }
        return spell.is(SpellEntry.SELF_TARGETED)
                ? marked.under(tile(SPELL_MARKS, SELF_BADGE, CLEAR))
                : marked;
    }

    /** The rank of the scarab that a formula starts with. */
    private static int power(SpellEntry spell) {
        int scarab = spell.formula().isEmpty() ? 0 : spell.formula().getFirst();
        return switch (scarab) {
            case 1, 2, 3, 4, 5, 6 -> scarab; // Lead to pyreal.
            case 110 -> 7; // Diamond.
            case 112 -> 8; // Platinum.
            case 192 -> 9; // Dark.
            case 193 -> 10; // Mana.
            default -> 0;
        };
    }

    private static Pixels tinted(Pixels image, Pixels tile) {
        return Pixels.of(
                SIZE,
                SIZE,
                (x, y) ->
                        image.at(x, y) == WHITE
                                ? tile.at(x % tile.width(), y % tile.height())
                                : image.at(x, y));
    }

    private Pixels own(DataId icon) {
        return icon.isNone() ? CLEAR : CLEAR.under(textures.image(icon));
    }

    private Pixels tileOfLowestBit(int map, Flags<?> bits, Pixels otherwise) {
        // With no bit set this is the default tile's key.
        int key = 1 + Integer.numberOfTrailingZeros(bits.value());
        return tile(map, key, tile(map, DEFAULT_TILE, otherwise));
    }

    private Pixels tile(int map, int key, Pixels otherwise) {
        var master = dats.require(FileKind.PORTAL).masterMap();
        return layer(mapped(mapped(master, map), key), otherwise);
    }

    private DataId mapped(DataId mapId, int key) {
        var map = Dats.unlessDamaged(() -> dats.find(EnumIdMap.class, mapId));
        return Objects.requireNonNullElse(
                map == null ? null : map.clientIds().find(key), DataId.NONE);
    }

    private Pixels layer(DataId image, Pixels otherwise) {
        return image.isNone()
                ? otherwise
                : Objects.requireNonNullElse(
                        Dats.unlessDamaged(() -> textures.image(image)), otherwise);
    }
}
