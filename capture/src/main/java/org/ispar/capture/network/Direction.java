package org.ispar.capture.network;

/** Which side sent a message. */
public enum Direction {
    /** From the server to the client. */
    FROM_SERVER,
    /** From the client to the server. */
    FROM_CLIENT
}
