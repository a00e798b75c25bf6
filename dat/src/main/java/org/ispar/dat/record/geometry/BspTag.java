package org.ispar.dat.record.geometry;

import java.util.List;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Wire;

/** The four letters that start a node of a BSP tree, and tell which children it has. */
@Wire
public record BspTag(String letters) {
    public static final BspTag LEAF = new BspTag("LEAF");
    public static final BspTag PORTAL = new BspTag("PORT");
    public static final BspTag NO_CHILD = new BspTag("BPOL");
    public static final BspTag POSITIVE = new BspTag("BPnn");
    public static final BspTag NEGATIVE = new BspTag("BpnN");
    public static final BspTag BOTH = new BspTag("BPnN");

    // An I marks a node with polygons in its plane.
    public static final BspTag POSITIVE_WITH_POLYGONS = new BspTag("BPIn");
    public static final BspTag NEGATIVE_WITH_POLYGONS = new BspTag("BpIN");
    public static final BspTag BOTH_WITH_POLYGONS = new BspTag("BPIN");

    private static final int LENGTH = 4;
    private static final List<BspTag> KNOWN =
            List.of(
                    LEAF,
                    BOTH,
                    POSITIVE,
                    NEGATIVE,
                    PORTAL,
                    NO_CHILD,
                    POSITIVE_WITH_POLYGONS,
                    NEGATIVE_WITH_POLYGONS,
                    BOTH_WITH_POLYGONS);

    /** The tag of a splitting node with these children. */
    public static BspTag ofSplit(boolean hasPositive, boolean hasNegative) {
        if (hasPositive) {
            return hasNegative ? BOTH : POSITIVE;
        }
        return hasNegative ? NEGATIVE : NO_CHILD;
    }

    public boolean isLeaf() {
        return equals(LEAF);
    }

    boolean isSplit() {
        return !isLeaf();
    }

    boolean isPortal() {
        return equals(PORTAL);
    }

    boolean isPlainSplit() {
        return isSplit() && !isPortal();
    }

    boolean hasPositive() {
        return equals(POSITIVE) || equals(POSITIVE_WITH_POLYGONS) || hasBoth();
    }

    boolean hasNegative() {
        return equals(NEGATIVE) || equals(NEGATIVE_WITH_POLYGONS) || hasBoth();
    }

    private boolean hasBoth() {
        return equals(BOTH) || equals(BOTH_WITH_POLYGONS) || equals(PORTAL);
    }

    static BspTag read(WireReader in) {
        var tag = new BspTag(reversed(in.narrowText(LENGTH)));
        int known = KNOWN.indexOf(tag);
        return known < 0 ? tag : KNOWN.get(known);
    }

    void write(WireWriter out) {
        out.narrowText(reversed(letters));
    }

    private static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
