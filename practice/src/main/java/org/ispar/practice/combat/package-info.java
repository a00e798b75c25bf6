/** Fighting: attacks, spells and death, and the creatures that fight back. */
package org.ispar.practice.combat;
