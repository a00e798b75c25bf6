/** Checks a whole folder of DAT files against what Ispar can read. Start at {@code DatVerifier}. */
package org.ispar.dat.verify;
