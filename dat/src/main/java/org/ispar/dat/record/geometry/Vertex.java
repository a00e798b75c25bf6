package org.ispar.dat.record.geometry;

import java.util.List;
import org.ispar.core.space.Vector3;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.Wire;

/** A corner of a mesh. Each polygon that uses it picks one of its texture coordinates. */
@Wire
public record Vertex(
        @U16 int uvCount, Vector3 origin, Vector3 normal, @Count(by = "uvCount") List<Uv> uvs) {
    public Vertex(Vector3 origin, Vector3 normal, List<Uv> uvs) {
        this(uvs.size(), origin, normal, uvs);
    }

    /** A place on a texture: from the top left, {@code v} runs down. Outside 0 to 1 it repeats. */
    @Wire
    public record Uv(float u, float v) {}
}
