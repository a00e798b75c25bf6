/**
 * One DAT file: a header, a B-tree of ids, and records in chains of blocks. Nothing here trusts the
 * file: every offset, count and size is checked before it is used.
 */
package org.ispar.dat.container;
