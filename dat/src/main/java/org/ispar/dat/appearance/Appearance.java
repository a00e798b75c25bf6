package org.ispar.dat.appearance;

import java.util.List;
import org.ispar.core.space.Vector3;
import org.ispar.dat.image.Skin;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.geometry.Setup;
import org.jspecify.annotations.Nullable;

/** An object ready to be drawn: its Setup, and each part in the Setup's order. */
public record Appearance(Setup setup, List<Part> parts) {
    /**
     * One part.
     *
     * @param mesh null if it is missing or damaged
     * @param skins by the surface index of the mesh's polygons
     */
    public record Part(@Nullable GfxObj mesh, Vector3 scale, List<Skin> skins) {}
}
