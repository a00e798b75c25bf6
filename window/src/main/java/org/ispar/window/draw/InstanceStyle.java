package org.ispar.window.draw;

/**
 * How one instance differs from its surfaces as they are stored. It is scratch: set it, submit, and
 * set it again.
 */
public final class InstanceStyle {
    public float opacity = 1;

    /** For the surfaces that have none of their own. */
    public float luminosity;

    /** The share of the sun's and the lamps' light that it takes. */
    public float diffuse = 1;

    public float scrollU;
    public float scrollV;

    /** From 0 to 1, for the selection. */
    public float highlight;

    public boolean isIndoors;
    public boolean castsShadow;

    /** From the camera, to order what is translucent. */
    public float metres;

    public InstanceStyle reset() {
        opacity = 1;
        luminosity = 0;
        diffuse = 1;
        scrollU = 0;
        scrollV = 0;
        highlight = 0;
        isIndoors = false;
        castsShadow = false;
        metres = 0;
        return this;
    }
}
