/** Reads a world from TOML, and lists every mistake in it with its line. */
package org.ispar.practice.worldfile;
