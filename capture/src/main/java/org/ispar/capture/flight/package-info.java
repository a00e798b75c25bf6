/**
 * The flight recorder: a session's recent messages in memory, after a baseline of its world, and
 * their way into a file.
 */
package org.ispar.capture.flight;
