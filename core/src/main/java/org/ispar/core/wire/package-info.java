/**
 * Little-endian reading and writing for messages and DAT records. A reader checks every size
 * against the bytes that are left before it allocates, so bad input costs no more than its own
 * length.
 */
package org.ispar.core.wire;
