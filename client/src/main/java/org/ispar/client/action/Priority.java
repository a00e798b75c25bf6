package org.ispar.client.action;

/**
 * An action's claim to go ahead of its lane's queue.
 *
 * @param replacesBefore the actions with a lower number than this are cancelled
 */
record Priority(long replacesBefore) {
    /** Ahead of the queue, and cancelling nothing. */
    static final Priority NEXT = new Priority(0);
}
