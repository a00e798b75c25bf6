/**
 * What stops a body: the land, rooms and solid things, and how a collider of spheres walks, falls
 * and passes from cell to cell among them. Everything here is immutable and safe on any thread.
 */
package org.ispar.world.collision;
