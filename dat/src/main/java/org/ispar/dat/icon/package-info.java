/** The icons of items and spells, composed from their layers as the retail client does. */
package org.ispar.dat.icon;
