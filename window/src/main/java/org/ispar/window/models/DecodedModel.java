package org.ispar.window.models;

import java.util.List;
import java.util.Map;
import org.ispar.core.space.Vector3;
import org.ispar.dat.image.Skin;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.window.draw.Facing;
import org.ispar.window.gpu.Mipmaps;

/**
 * All that a model needs, decoded and waiting to be uploaded.
 *
 * @param animationMetres how far from its origin its default animation takes any part
 */
public record DecodedModel(Setup setup, List<Part> parts, float animationMetres) {
    /** One part, with its levels of detail, nearest first. */
    public record Part(List<Level> levels, Vector3 scale) {}

    /** One mesh, with a material for each section that is drawn. */
    public record Level(
            MeshTriangles shape,
            Map<Integer, Material> materials,
            Facing facing,
            float untilMetres) {}

    /** A skin with its pixels. */
    public record Material(Skin skin, Mipmaps image) {}
}
