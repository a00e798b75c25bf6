/** The open land: each landblock's ground and buildings, and the Region's rules for all of them. */
package org.ispar.dat.record.land;
