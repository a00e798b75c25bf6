/**
 * Pixels from images in every stored format. Only {@code Jpeg} and {@link org.ispar.dat.image.Png}
 * touch {@code java.desktop}, and neither needs a display.
 */
package org.ispar.dat.image;
