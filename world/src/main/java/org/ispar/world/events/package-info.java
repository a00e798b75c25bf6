/**
 * What happens in the world. Each event is published once the whole message that caused it has been
 * applied, and carries the snapshot of that moment.
 */
package org.ispar.world.events;
