package org.ispar.world.collision;

import org.ispar.core.space.Vector3;

/**
 * A sphere.
 *
 * @param bears whether it can be stood on, as a boulder can and a creature can't
 */
record SolidSphere(Vector3 middle, float radius, boolean bears) implements Shape {
    @Override
    public Box bounds() {
        return Box.at(middle).grown(radius, radius, radius);
    }

    @Override
    public SolidSphere movedBy(Vector3 offset) {
        return new SolidSphere(middle.plus(offset), radius, bears);
    }

    @Override
    public float gapTo(Vector3 centre) {
        return centre.minus(middle).length() - radius;
    }

    @Override
    public Vector3 awayFrom(Vector3 centre) {
        return centre.minus(middle).normalized();
    }

    @Override
    public float restingHeight(Vector3 centre, float sphereRadius) {
        float apart = radius + sphereRadius;
        float aside = Flat.length(centre.minus(middle));
        float above = (float) Math.sqrt(apart * apart - aside * aside);
        return bears && above >= WALKABLE * apart ? middle.z() + above : Float.NaN;
    }

    @Override
    public Vector3 overhang(Vector3 centre) {
        return Vector3.ZERO;
    }
}
