package org.ispar.protocol.transport;

/**
 * The first sequence of each kind. Sequences wrap, so they are only ever compared by subtraction.
 */
record Numbering(int firstPacket, int firstClientMessage, int firstServerMessage) {
    static final Numbering USUAL = new Numbering(2, 1, 0);
}
