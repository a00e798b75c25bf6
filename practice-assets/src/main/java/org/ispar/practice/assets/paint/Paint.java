package org.ispar.practice.assets.paint;

import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.shape.FaceMaterial;

/**
 * The world's plain colours. Each has eight shades in the base palette, and all share one indexed
 * texture, so most models need one surface. The order is that of the palette: the catalogue's dyes
 * replace the ranges from {@link #SKIN} to {@link #HELMET}.
 */
public enum Paint implements FaceMaterial {
    /** Indices below 8 are holes on a clip map, so nothing uses them. */
    HOLE(0x000000),
    SKIN(0xF0C39C),
    HAIR(0x6E4A30),
    SHIRT(0x3F6BA8),
    TROUSERS(0x7A5A3C),
    BOOTS(0x5E3D28),
    ROBE(0x74508F),
    CUIRASS(0xA9B2BA),
    GAUNTLETS(0xA9B2BA),
    HELMET(0xA9B2BA),
    INK(0x2A2226),
    LINEN(0xEADFC6),
    BONE(0xE3D9BB),
    WOOD(0xA8743F),
    TIMBER(0x65432A),
    LEATHER(0x8F5A32),
    STRAW(0xDDB85E),
    STEEL(0xC3CCD4),
    IRON(0x5C5E68),
    GOLD(0xEDB63C),
    COPPER(0xC9763A),
    STONE(0x9B958A),
    SANDSTONE(0xCFA874),
    RED(0xC2443A),
    ORANGE(0xE8862E),
    YELLOW(0xF2D04B),
    GREEN(0x5FA845),
    BLUE(0x3F7AD0),
    ICE(0xA5DCEE),
    PURPLE(0x9058C0),
    PINK(0xE39A98),
    LEAF(0x6A9C3E),
    PINE(0x3D7048),
    AUTUMN(0xD99238),
    WATER(0x3E7FA0),
    GOBLIN(0x86A84A),
    BROWN_FUR(0x80624C),
    GREY_FUR(0x8A8B92);

    /** The one surface of all paints. */
    public static final DataId SURFACE = new DataId(0x08000001);

    /** Palette indices along each side of the texture. */
    public static final int SWATCHES_PER_SIDE = 32;

    /** Palette indices for each paint. */
    public static final int SHADES = 8;

    private final int rgb;

    Paint(int rgb) {
        this.rgb = rgb;
    }

    /** One of the eight shades of a colour: itself, four darker, and three lighter. */
    public static int shade(int rgb, int shade) {
        return shade <= 4
                ? Colours.scaled(rgb, 1 - 0.14 * shade)
                : Colours.mixed(rgb, 0xFFF6E0, 0.16 * (shade - 4));
    }

    public FaceMaterial dark() {
        return new Swatch(this, 1);
    }

    public FaceMaterial darker() {
        return new Swatch(this, 3);
    }

    public FaceMaterial light() {
        return new Swatch(this, 5);
    }

    public FaceMaterial lighter() {
        return new Swatch(this, 7);
    }

    /** Its place in the palette, counted in eights. */
    @SuppressWarnings("EnumOrdinal") // The palette is written from this same order.
    public int range() {
        return ordinal();
    }

    @Override
    public DataId surface() {
        return SURFACE;
    }

    @Override
    public int rgb() {
        return rgb;
    }

    @Override
    public Texel texelAt(Vector3 point, Vector3 normal) {
        return new Swatch(this, 0).texelAt(point, normal);
    }

    /** One shade of a paint. */
    public record Swatch(Paint paint, int shade) implements FaceMaterial {
        @Override
        public DataId surface() {
            return SURFACE;
        }

        @Override
        public int rgb() {
            return Paint.shade(paint.rgb, shade);
        }

        @Override
        public Texel texelAt(Vector3 point, Vector3 normal) {
            int index = paint.range() * SHADES + shade;
            int row = index / SWATCHES_PER_SIDE;
            return new Texel(
                    (index % SWATCHES_PER_SIDE + 0.5f) / SWATCHES_PER_SIDE,
                    (row + 0.5f) / SWATCHES_PER_SIDE);
        }
    }
}
