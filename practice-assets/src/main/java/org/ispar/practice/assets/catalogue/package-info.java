/**
 * What the practice DATs hold, by name: models, clothes, spells and the map. The server places its
 * objects by it and the builders draw from it, so the two agree with no DAT opened.
 */
package org.ispar.practice.assets.catalogue;
