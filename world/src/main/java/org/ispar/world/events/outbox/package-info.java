/** The events' plain forms, and the place where they wait until their message is whole. */
package org.ispar.world.events.outbox;
