package org.ispar.dat.verify;

import org.ispar.core.identity.DataId;
import org.ispar.dat.container.FileKind;

/**
 * Something wrong with a record. It holds ids, counts and offsets, and none of the game's content.
 *
 * @param id none if the fault is in the file's directory
 * @param isBad whether Ispar can't use the record; if it can, this is only a warning
 * @param rule what was checked, in the same words for every finding of its kind
 */
public record Finding(FileKind file, DataId id, boolean isBad, String rule, String cause) {}
