package org.ispar.world.collision;

import org.ispar.core.space.Vector3;

/** An upright cylinder, such as a tree's trunk. */
record SolidCylinder(Vector3 foot, float radius, float height) implements Shape {
    @Override
    public Box bounds() {
        return Box.at(foot).grown(radius, 0, height);
    }

    @Override
    public SolidCylinder movedBy(Vector3 offset) {
        return new SolidCylinder(foot.plus(offset), radius, height);
    }

    @Override
    public float gapTo(Vector3 centre) {
        return Math.max(beside(centre), beyondEnds(centre));
    }

    @Override
    public Vector3 awayFrom(Vector3 centre) {
        return beside(centre) >= beyondEnds(centre)
                ? facing(centre)
                : new Vector3(0, 0, centre.z() > foot.z() + height / 2 ? 1 : -1);
    }

    @Override
    public Vector3 facing(Vector3 centre) {
        return Flat.of(centre.minus(foot)).normalized();
    }

    @Override
    public float restingHeight(Vector3 centre, float sphereRadius) {
        return beside(centre) < sphereRadius ? foot.z() + height + sphereRadius : Float.NaN;
    }

    @Override
    public Vector3 overhang(Vector3 centre) {
        return facing(centre).times(Math.max(0, beside(centre)));
    }

    private float beside(Vector3 centre) {
        return Flat.length(centre.minus(foot)) - radius;
    }

    private float beyondEnds(Vector3 centre) {
        return Math.max(foot.z() - centre.z(), centre.z() - foot.z() - height);
    }
}
