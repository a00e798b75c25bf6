package org.ispar.client.actions.asking;

import org.ispar.client.movement.Locomotion;

/** What one session's bodily actions have in common. Only its loop may use it. */
public record Body(Readiness readiness, PutAway putAway, Locomotion locomotion) {}
