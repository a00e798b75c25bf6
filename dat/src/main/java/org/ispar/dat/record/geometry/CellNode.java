package org.ispar.dat.record.geometry;

import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * A node of the tree that bounds a room: inside is behind none of the planes down the positive
 * side.
 */
@Wire
public record CellNode(
        BspTag tag,
        @If("tag.isSplit") @Nullable Plane plane,
        @If("tag.hasPositive") @Nullable @Using(CellNode.Child.class) CellNode positive,
        @If("tag.hasNegative") @Nullable @Using(CellNode.Child.class) CellNode negative,
        @If("tag.isLeaf") @Nullable Integer leafIndex) {
    public static CellNode leaf(int index) {
        return new CellNode(BspTag.LEAF, null, null, null, index);
    }

    public static CellNode split(Plane plane, CellNode inside) {
        return new CellNode(BspTag.POSITIVE, plane, inside, null, null);
    }

    /** Bounds the depth of the tree. */
    static final class Child {
        private Child() {}

        static CellNode read(WireReader in) {
            return in.nested(CellNodeCodec::read);
        }

        static void write(WireWriter out, CellNode node) {
            CellNodeCodec.write(out, node);
        }
    }
}
