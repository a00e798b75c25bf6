/** Puts the truth into the protocol's words. */
package org.ispar.practice.describe;
