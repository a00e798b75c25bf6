package org.ispar.dat.record.animation;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Wire;

/**
 * A stretch of an animation.
 *
 * @param highFrame inclusive; -1 is the last
 * @param framesPerSecond negative plays backwards, and 0 holds
 */
@Wire
public record Clip(DataId animation, int lowFrame, int highFrame, float framesPerSecond) {}
