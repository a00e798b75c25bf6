/**
 * An object's life: its creation with model, physics and description, the changes to those, and its
 * deletion.
 */
package org.ispar.protocol.message.object;
