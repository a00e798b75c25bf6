package org.ispar.dat.record.interior;

import java.util.List;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.geometry.CellNode;
import org.ispar.dat.record.geometry.DrawingNode;
import org.ispar.dat.record.geometry.PhysicsNode;
import org.ispar.dat.record.geometry.Polygon;
import org.ispar.dat.record.geometry.VertexArray;
import org.jspecify.annotations.Nullable;

/**
 * The shape of one room, in the room's own space.
 *
 * @param portals the ids of the polygons that are openings
 */
@Wire
public record CellStruct(
        int polygonCount,
        int physicsPolygonCount,
        int portalCount,
        VertexArray vertexArray,
        @Count(by = "polygonCount") Table<@U16 Integer, Polygon> polygons,
        @Aligned @Count(by = "portalCount") List<@U16 Integer> portals,
        CellNode cellTree,
        @Count(by = "physicsPolygonCount") Table<@U16 Integer, Polygon> physicsPolygons,
        PhysicsNode physicsTree,
        boolean hasDrawingTree,
        @If("hasDrawingTree") @Nullable DrawingNode drawingTree) {
    /** Sets the counts. */
    public CellStruct(
            VertexArray vertexArray,
            Table<Integer, Polygon> polygons,
            List<Integer> portals,
            CellNode cellTree,
            Table<Integer, Polygon> physicsPolygons,
            PhysicsNode physicsTree,
            @Nullable DrawingNode drawingTree) {
        this(
                polygons.entries().size(),
                physicsPolygons.entries().size(),
                portals.size(),
                vertexArray,
                polygons,
                portals,
                cellTree,
                physicsPolygons,
                physicsTree,
                drawingTree != null,
                drawingTree);
    }
}
