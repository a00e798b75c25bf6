/** The one place where the rules are put together. */
package org.ispar.practice.game;
