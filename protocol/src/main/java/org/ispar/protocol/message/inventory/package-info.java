/**
 * Moving, wielding, stacking and using things: the player's requests, and the server's reports of
 * where each thing is.
 */
package org.ispar.protocol.message.inventory;
