/** Flat-shaded meshes: simple solids, and ways to move and combine them. Angles are in degrees. */
package org.ispar.practice.assets.shape;
