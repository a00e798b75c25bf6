package org.ispar.client.movement;

import org.ispar.client.action.TaskHost;

/** What each way of moving a session's character works with. */
record MovementParts(TaskHost host, BodyMover mover, NearbyGeometry nearby) {}
