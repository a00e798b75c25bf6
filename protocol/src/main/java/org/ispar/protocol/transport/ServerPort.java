package org.ispar.protocol.transport;

/** Which of a server's two adjacent UDP ports a datagram goes to or comes from. */
public enum ServerPort {
    /** The port that users name. Clients send everything here but the answer to the handshake. */
    FIRST,

    /** The next port up. It takes that answer, and the server sends from it ever after. */
    SECOND
}
