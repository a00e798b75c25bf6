/**
 * The four families of messages, and {@link org.ispar.protocol.message.Messages}, which turns bytes
 * into them and back. The records themselves are in the packages below, by subject.
 */
package org.ispar.protocol.message;
