/** Turns meshes, pictures and animations into DAT records, and gathers those for writing. */
package org.ispar.practice.assets.archive;
