/**
 * The game's enumerations and sets of flags, by name. Messages, DAT records and bots all use the
 * same ones.
 */
package org.ispar.core.terms;
