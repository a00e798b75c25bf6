/**
 * Changes to one property of one object. Each comes in a public form that names the object, and a
 * private one that is about the player.
 */
package org.ispar.protocol.message.property;
