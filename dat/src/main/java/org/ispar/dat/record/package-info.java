/**
 * The records of the DAT files, by subject. Each states its layout once, and both reads and writes.
 * {@link org.ispar.dat.record.RecordType} tells which kind an id names.
 */
package org.ispar.dat.record;
