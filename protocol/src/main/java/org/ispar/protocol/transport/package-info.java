/**
 * Both ends of the reliable connection, as state machines: bytes and the time come in as arguments.
 */
package org.ispar.protocol.transport;
