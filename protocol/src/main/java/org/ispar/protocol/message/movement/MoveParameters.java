package org.ispar.protocol.message.movement;

import org.ispar.core.wire.layout.Wire;

/**
 * How to move to a goal: the distance at which it is reached, the distance at which to give up, and
 * the distance beyond which to run.
 */
@Wire
public record MoveParameters(
        MoveFlags flags,
        float distanceToObject,
        float minDistance,
        float failDistance,
        float speed,
        float walkRunThreshold,
        float heading) {}
