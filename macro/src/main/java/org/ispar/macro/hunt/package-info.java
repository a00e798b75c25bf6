/**
 * The hunter. Start at {@link org.ispar.macro.hunt.Hunter}. Each of its duties offers a next step,
 * and the most urgent is taken.
 */
package org.ispar.macro.hunt;
