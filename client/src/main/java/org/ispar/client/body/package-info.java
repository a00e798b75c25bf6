/**
 * What all actions of the character's body share: their queue, getting near things, and waiting out
 * teleports and deaths.
 */
package org.ispar.client.body;
