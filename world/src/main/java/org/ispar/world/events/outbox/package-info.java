/**
 * The records behind the events of objects and entities, and the queue in which every event waits
 * until its message is applied whole.
 */
package org.ispar.world.events.outbox;
