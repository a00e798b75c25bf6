/** Colours, textures and icons, painted pixel by pixel with no font and no graphics library. */
package org.ispar.practice.assets.paint;
