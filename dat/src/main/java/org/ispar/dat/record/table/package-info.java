/**
 * The game's tables of rules and names: skills, vitals, experience, spells, strings and id maps.
 */
package org.ispar.dat.record.table;
