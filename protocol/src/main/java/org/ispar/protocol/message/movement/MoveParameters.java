package org.ispar.protocol.message.movement;

import org.ispar.core.wire.layout.Wire;

/**
 * How to make for a goal: how near is there, how far is too far, and beyond what distance to run.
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
