package org.ispar.client.session;

import java.net.InetSocketAddress;
import java.time.Instant;

/** Sees each datagram of a session, on the loop. It must not block, nor keep the array. */
@FunctionalInterface
public interface Tap {
    void passed(
            Instant time,
            InetSocketAddress source,
            InetSocketAddress destination,
            byte[] datagram,
            int length);
}
