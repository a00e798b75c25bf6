package org.ispar.testdats;

import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.texture.Surface;
import org.ispar.dat.record.texture.SurfaceFlags;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.paint.Colours;
import org.ispar.practice.assets.shape.FaceMaterial;
import org.ispar.practice.assets.shape.Mesh;

/** A surface whose image is stamped once on a square of 3 m that stands on the origin. */
record Stamped(DataId surface) implements FaceMaterial {
    /** A plain colour that needs no light. */
    static Stamped glowing(RecordSet records, int rgb, float translucency) {
        return new Stamped(
                records.add(
                        IdRange.SURFACE,
                        _ ->
                                new Surface(
                                        SurfaceFlags.SOLID,
                                        null,
                                        null,
                                        Colours.OPAQUE | rgb,
                                        translucency,
                                        1,
                                        1)));
    }

    static Stamped textured(RecordSet records, int flags, DataId texture, float luminosity) {
        return new Stamped(
                records.add(
                        IdRange.SURFACE,
                        _ ->
                                new Surface(
                                        SurfaceFlags.of(flags),
                                        texture,
                                        DataId.NONE,
                                        null,
                                        0,
                                        luminosity,
                                        1)));
    }

    /** An upright rectangle on the origin, which faces south. */
    Mesh panel(double width, double height) {
        return Drafts.panel(this, -width / 2, width / 2, 0, height);
    }

    @Override
    public int rgb() {
        return 0;
    }

    @Override
    public Texel texelAt(Vector3 point, Vector3 normal) {
        return new Texel(0.5f + point.x() / 3, 1 - point.z() / 3);
    }
}
