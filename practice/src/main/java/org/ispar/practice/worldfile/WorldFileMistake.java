package org.ispar.practice.worldfile;

/**
 * One thing that is wrong with a world file.
 *
 * @param line counted from 1
 */
public record WorldFileMistake(int line, String cause) {}
