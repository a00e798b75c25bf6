package org.ispar.practice.assets.paint;

import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.shape.FaceMaterial;

/** Plain colours that shine with no light on them, or that can be seen through. */
public enum Glow implements FaceMaterial {
    LAMP(1, 0xFFD98A, 0),
    FIRE(2, 0xFF8A2A, 0),
    RED(3, 0xFF4A40, 0),
    YELLOW(4, 0xFFE45A, 0),
    GREEN(5, 0x74F06A, 0),
    BLUE(6, 0x4C9CFF, 0),
    FROST(7, 0xBDEEFF, 0),
    VIOLET(8, 0xC07CFF, 0),
    WHITE(9, 0xFFFBEE, 0),
    VEIL(10, 0x8A48E0, 0.35f),
    SMOKE(11, 0x8C8884, 0.45f),
    CLOUD(12, 0xFFFAF0, 0.15f);

    private final int number;
    private final int rgb;
    private final float translucency;

    Glow(int number, int rgb, float translucency) {
        this.number = number;
        this.rgb = rgb;
        this.translucency = translucency;
    }

    public float translucency() {
        return translucency;
    }

    /** How much it shines, from 0 to 1. Smoke and cloud must darken at night. */
    public float luminosity() {
        return this == SMOKE || this == CLOUD ? 0.3f : 1;
    }

    @Override
    public DataId surface() {
        return new DataId(0x08000020 + number);
    }

    @Override
    public int rgb() {
        return rgb;
    }

    @Override
    public Texel texelAt(Vector3 point, Vector3 normal) {
        return new Texel(0, 0);
    }
}
