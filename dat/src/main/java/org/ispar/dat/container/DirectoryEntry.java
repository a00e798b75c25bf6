package org.ispar.dat.container;

import org.ispar.core.identity.DataId;

/**
 * A record's row in the directory.
 *
 * @param offset where its first block is
 * @param size the bytes that are stored, which are fewer than the record's if it is compressed
 */
public record DirectoryEntry(DataId id, long offset, long size, boolean compressed) {}
