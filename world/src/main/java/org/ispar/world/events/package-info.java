/**
 * What happens in the world. Each event is published once the whole message that caused it has been
 * applied, and carries the snapshot of that moment.
 *
 * <p>Only Ispar implements the interfaces here, and they may gain methods in any release.
 */
package org.ispar.world.events;
