package org.ispar.dat.record.geometry;

import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.Wire;

/** The vertices of a mesh, by the ids that its polygons use. The game has only type 1. */
@Wire
public record VertexArray(int vertexType, Table<@U16 Integer, Vertex> vertices) {
    public VertexArray(Table<Integer, Vertex> vertices) {
        this(1, vertices);
    }
}
