/** Meshes, their BSP trees, and the setups that join meshes into objects. */
package org.ispar.dat.record.geometry;
