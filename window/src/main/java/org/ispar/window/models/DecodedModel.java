package org.ispar.window.models;

import java.util.List;
import java.util.Map;
import org.ispar.core.space.Vector3;
import org.ispar.dat.image.Skin;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.window.draw.Facing;
import org.ispar.window.gpu.Mipmaps;

/** All that a model needs, decoded and waiting to be uploaded. */
public record DecodedModel(Setup setup, List<Part> parts) {
    /** One mesh, with a material for each section that is drawn. */
    public record Part(
            MeshTriangles shape, Map<Integer, Material> materials, Vector3 scale, Facing facing) {}

    /** A skin with its pixels. */
    public record Material(Skin skin, Mipmaps image) {}
}
