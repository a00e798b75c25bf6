package org.ispar.core.space;

/**
 * Where something is and how it is turned, within some outer space.
 *
 * @param origin its place
 * @param rotation how it is turned
 */
public record Frame(Vector3 origin, Quaternion rotation) {
    /** At the origin, unturned. */
    public static final Frame IDENTITY = new Frame(Vector3.ZERO, Quaternion.IDENTITY);

    /** A point given in this frame, as the outer space sees it. */
    public Vector3 toOuter(Vector3 point) {
        return origin.plus(rotation.rotate(point));
    }

    /** A frame given in this frame, as the outer space sees it. */
    public Frame toOuter(Frame inner) {
        return new Frame(toOuter(inner.origin), rotation.times(inner.rotation));
    }

    /** A point of the outer space, as this frame sees it. */
    public Vector3 toInner(Vector3 point) {
        return rotation.inverse().rotate(point.minus(origin));
    }

    /** Whether no part is infinite or NaN. */
    public boolean isFinite() {
        return origin.isFinite() && rotation.isFinite();
    }
}
