package org.ispar.dat.record.geometry;

import org.ispar.core.space.Vector3;
import org.ispar.core.wire.layout.Wire;

/** An upright cylinder, whose origin is the middle of its foot. */
@Wire
public record Cylinder(Vector3 origin, float radius, float height) {}
