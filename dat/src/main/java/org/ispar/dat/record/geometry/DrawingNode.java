package org.ispar.dat.record.geometry;

import java.util.List;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.I16;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * A node of the tree that sorts polygons for drawing. A split holds those that lie in its plane.
 */
@Wire
public record DrawingNode(
        BspTag tag,
        @If("tag.isSplit") @Nullable Plane plane,
        @If("tag.hasPositive") @Nullable @Using(DrawingNode.Child.class) DrawingNode positive,
        @If("tag.hasNegative") @Nullable @Using(DrawingNode.Child.class) DrawingNode negative,
        @If("tag.isLeaf") @Nullable Integer leafIndex,
        @If("tag.isSplit") @Nullable Sphere bounds,
        @If("tag.isPlainSplit") @Nullable List<@U16 Integer> polygons,
        @If("tag.isPortal") @Nullable Openings openings) {
    /** What a portal node holds: the plain polygons in its plane, and those that are openings. */
    @Wire
    public record Openings(
            int polygonCount,
            int portalCount,
            @Count(by = "polygonCount") List<@U16 Integer> polygons,
            @Count(by = "portalCount") List<Portal> portals) {
        public Openings(List<Integer> polygons, List<Portal> portals) {
            this(polygons.size(), portals.size(), polygons, portals);
        }
    }

    /** A polygon that is an opening, and which of its building's or cell's portals it is. */
    @Wire
    public record Portal(@I16 int polygonId, @I16 int portalIndex) {}

    public static DrawingNode leaf(int index) {
        return new DrawingNode(BspTag.LEAF, null, null, null, index, null, null, null);
    }

    public static DrawingNode split(
            Plane plane,
            @Nullable DrawingNode positive,
            @Nullable DrawingNode negative,
            Sphere bounds,
            List<Integer> polygons) {
        var tag = BspTag.ofSplit(positive != null, negative != null);
        return new DrawingNode(tag, plane, positive, negative, null, bounds, polygons, null);
    }

    public static DrawingNode portal(
            Plane plane,
            DrawingNode positive,
            DrawingNode negative,
            Sphere bounds,
            Openings openings) {
        return new DrawingNode(
                BspTag.PORTAL, plane, positive, negative, null, bounds, null, openings);
    }

    /** Bounds the depth of the tree. */
    static final class Child {
        private Child() {}

        static DrawingNode read(WireReader in) {
            return in.nested(DrawingNodeCodec::read);
        }

        static void write(WireWriter out, DrawingNode node) {
            DrawingNodeCodec.write(out, node);
        }
    }
}
