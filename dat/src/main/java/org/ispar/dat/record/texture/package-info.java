/** What polygons are covered with: a Surface names a SurfaceTexture, which lists RenderSurfaces. */
package org.ispar.dat.record.texture;
