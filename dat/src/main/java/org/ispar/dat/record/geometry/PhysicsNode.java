package org.ispar.dat.record.geometry;

import java.util.List;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/** A node of a collision tree. The ids of its polygons are in the leaves. */
@Wire
public record PhysicsNode(
        BspTag tag,
        @If("tag.isSplit") @Nullable Plane plane,
        @If("tag.hasPositive") @Nullable @Using(PhysicsNode.Child.class) PhysicsNode positive,
        @If("tag.hasNegative") @Nullable @Using(PhysicsNode.Child.class) PhysicsNode negative,
        @If("tag.isLeaf") @Nullable Integer leafIndex,
        @If("tag.isLeaf") @Nullable Boolean solid,
        Sphere bounds,
        @If("tag.isLeaf") @Nullable List<@U16 Integer> polygons) {
    public static PhysicsNode leaf(
            int index, boolean solid, Sphere bounds, List<Integer> polygons) {
        return new PhysicsNode(BspTag.LEAF, null, null, null, index, solid, bounds, polygons);
    }

    public static PhysicsNode split(
            Plane plane, PhysicsNode positive, PhysicsNode negative, Sphere bounds) {
        return new PhysicsNode(BspTag.BOTH, plane, positive, negative, null, null, bounds, null);
    }

    /** Bounds the depth of the tree. */
    static final class Child {
        private Child() {}

        static PhysicsNode read(WireReader in) {
            return in.nested(PhysicsNodeCodec::read);
        }

        static void write(WireWriter out, PhysicsNode node) {
            PhysicsNodeCodec.write(out, node);
        }
    }
}
