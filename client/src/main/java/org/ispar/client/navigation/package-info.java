/**
 * Finds a way on foot. A coarse search over rooms and the land's triangles says how far each is
 * from the goal. It guides a fine one, in which every stride is tried by the physics that will
 * later walk it.
 */
package org.ispar.client.navigation;
