package org.ispar.practice.assets.archive;

/** Retail's ranges for the records that the catalogue doesn't name. */
public enum IdRange {
    GFX_OBJ(0x01),
    SETUP(0x02),
    ANIMATION(0x03),
    SURFACE_TEXTURE(0x05),
    RENDER_SURFACE(0x06),
    SURFACE(0x08),
    WAVE(0x0A),
    ENVIRONMENT(0x0D),
    PALETTE_SET(0x0F),
    SCENE(0x12),
    SOUND_TABLE(0x20),
    ENUM_ID_MAP(0x25),
    PARTICLE_EMITTER(0x32),
    PHYSICS_SCRIPT(0x33);

    private final int topByte;

    IdRange(int topByte) {
        this.topByte = topByte;
    }

    int firstId() {
        return topByte << 24;
    }
}
