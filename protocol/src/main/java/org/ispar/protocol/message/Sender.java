package org.ispar.protocol.message;

/** The side that a message comes from. An opcode can mean one thing from each. */
public enum Sender {
    SERVER,
    CLIENT
}
