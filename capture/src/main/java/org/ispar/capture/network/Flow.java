package org.ispar.capture.network;

import org.jspecify.annotations.Nullable;

/**
 * Who sends to whom. It is mutable so that a frame can be looked up without garbage: a map keeps a
 * {@link #copy}.
 */
public final class Flow {
    private long sourceHigh;
    private long sourceLow;
    private long destinationHigh;
    private long destinationLow;
    private int sourcePort;
    private int destinationPort;

    /** The flow from one endpoint to another. */
    public static Flow between(UdpAddress source, UdpAddress destination) {
        var flow = new Flow();
        flow.hosts(source.high(), source.low(), destination.high(), destination.low());
        flow.ports(source.port(), destination.port());
        return flow;
    }

    void hosts(long sourceHigh, long sourceLow, long destinationHigh, long destinationLow) {
        this.sourceHigh = sourceHigh;
        this.sourceLow = sourceLow;
        this.destinationHigh = destinationHigh;
        this.destinationLow = destinationLow;
    }

    void ports(int source, int destination) {
        sourcePort = source;
        destinationPort = destination;
    }

    public UdpAddress source() {
        return new UdpAddress(sourceHigh, sourceLow, sourcePort);
    }

    public UdpAddress destination() {
        return new UdpAddress(destinationHigh, destinationLow, destinationPort);
    }

    /** One that the next frame won't change. */
    public Flow copy() {
        return between(source(), destination());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Flow flow
                && sourcePort == flow.sourcePort
                && destinationPort == flow.destinationPort
                && sourceLow == flow.sourceLow
                && destinationLow == flow.destinationLow
                && sourceHigh == flow.sourceHigh
                && destinationHigh == flow.destinationHigh;
    }

    @Override
    public int hashCode() {
        long hosts = ((sourceHigh * 31 + sourceLow) * 31 + destinationHigh) * 31 + destinationLow;
        return Long.hashCode(hosts) * 0x9E3779B1 + (sourcePort << 16 | destinationPort);
    }
}
