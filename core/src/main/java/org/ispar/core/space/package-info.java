/**
 * Places and directions, in metres: x is east, y north and z up. An unturned object faces north,
 * and headings are degrees clockwise from north.
 */
package org.ispar.core.space;
