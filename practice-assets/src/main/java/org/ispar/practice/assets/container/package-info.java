/** Writes the DAT container: a header, chains of blocks, and the B-tree that finds them. */
package org.ispar.practice.assets.container;
