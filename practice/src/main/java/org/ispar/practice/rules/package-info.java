/** What every rule of the game works with: the objects, the time, and who can see what. */
package org.ispar.practice.rules;
