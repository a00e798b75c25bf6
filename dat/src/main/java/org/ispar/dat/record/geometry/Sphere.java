package org.ispar.dat.record.geometry;

import org.ispar.core.space.Vector3;
import org.ispar.core.wire.layout.Wire;

/** A ball. */
@Wire
public record Sphere(Vector3 origin, float radius) {}
