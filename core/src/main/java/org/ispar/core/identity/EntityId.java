package org.ispar.core.identity;

/**
 * One instance of an object, in one session. It stays the same while the object is picked up and
 * put down, and changes when the object is made anew, even under the same guid. It means nothing
 * outside its session, so it gives no number to store or send, and none can be read back from text.
 *
 * <p>Only a session makes them. Compare them with {@code equals}; {@code toString} gives a key for
 * debugging, such as {@code entity#12}, whose form may change.
 */
public interface EntityId {}
