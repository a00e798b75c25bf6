package org.ispar.dat.record.geometry;

import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.wire.layout.Wire;

/** A GfxObj or Setup that always stands at a frame of its landblock. */
@Wire
public record StaticObject(DataId model, Frame frame) {}
