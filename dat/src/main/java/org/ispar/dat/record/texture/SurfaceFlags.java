package org.ispar.dat.record.texture;

import org.ispar.core.value.Flags;

/** What a Surface is made of, and how it is blended. */
public final class SurfaceFlags extends Flags<SurfaceFlags> {
    public static final SurfaceFlags SOLID = new SurfaceFlags(0x1);
    public static final SurfaceFlags IMAGE = new SurfaceFlags(0x2);
    public static final SurfaceFlags CLIP_MAP = new SurfaceFlags(0x4);
    public static final SurfaceFlags TRANSLUCENT = new SurfaceFlags(0x10);
    public static final SurfaceFlags DIFFUSE = new SurfaceFlags(0x20);
    public static final SurfaceFlags LUMINOUS = new SurfaceFlags(0x40);
    public static final SurfaceFlags ALPHA = new SurfaceFlags(0x100);
    public static final SurfaceFlags INVERSE_ALPHA = new SurfaceFlags(0x200);
    public static final SurfaceFlags ADDITIVE = new SurfaceFlags(0x10000);
    public static final SurfaceFlags DETAIL = new SurfaceFlags(0x20000);
    public static final SurfaceFlags GOURAUD = new SurfaceFlags(0x10000000);
    public static final SurfaceFlags STIPPLED = new SurfaceFlags(0x40000000);
    public static final SurfaceFlags PERSPECTIVE = new SurfaceFlags(0x80000000);

    private SurfaceFlags(int bits) {
        super(bits);
    }

    /** The set with these bits. */
    public static SurfaceFlags of(int bits) {
        return canonical(new SurfaceFlags(bits));
    }

    @Override
    protected SurfaceFlags withBits(int bits) {
        return of(bits);
    }
}
