package org.ispar.protocol.packet;

import java.util.List;
import org.ispar.core.value.Bytes;

/** What may stand between a packet's header and its fragments, in rising order of flag. */
public sealed interface OptionalHeader {
    /**
     * Retail: from now on, the sender is the client's world server (type 0) or logon server (1).
     */
    record ServerSwitch(int sequence, int type) implements OptionalHeader {}

    /** Retail: log in at this address instead. */
    record LogonServer(SocketAddressField address) implements OptionalHeader {}

    /** Retail: a flag with no data and no known meaning. */
    record Reserved() implements OptionalHeader {}

    /** Retail: open a connection to another server, with a {@link WorldLogin} of this cookie. */
    record Referral(long cookie, SocketAddressField address, int serverId, int padding, int unused)
            implements OptionalHeader {}

    /** Asks for packets again. */
    record RequestRetransmit(List<Integer> sequences) implements OptionalHeader {
        /** As many as fill the largest packet that ACE sends. */
        public static final int MAX_SEQUENCES = 115;
    }

    /** The sender no longer has these packets. */
    record RejectRetransmit(List<Integer> sequences) implements OptionalHeader {}

    /** Every packet up to this one has arrived. */
    record Ack(int sequence) implements OptionalHeader {}

    /** The sender is leaving. */
    record Disconnect() implements OptionalHeader {}

    /** The rest of the packet, which {@link LoginRequest} reads. */
    record Login(Bytes body) implements OptionalHeader {
        /** Leaves out the body, which holds the password. */
        @Override
        public String toString() {
            return "Login";
        }
    }

    /** Retail: the first packet to a server that the client was referred to. */
    record WorldLogin(long cookie) implements OptionalHeader {}

    /** The server's answer to a login. Each seed keys the packets that its side sends. */
    record ConnectRequest(
            double serverSeconds,
            long cookie,
            int clientId,
            int serverSeed,
            int clientSeed,
            int padding)
            implements OptionalHeader {}

    /** The client's proof that it got the {@link ConnectRequest}. */
    record ConnectResponse(long cookie) implements OptionalHeader {}

    /** Retail and GDLE: an error, as an entry of a string table. */
    record NetError(int stringId, int tableId) implements OptionalHeader {}

    /** Retail: the same, and the sender is leaving. */
    record NetErrorDisconnect(int stringId, int tableId) implements OptionalHeader {}

    /** Retail's CICMD, which keeps the way to the server's second port open. */
    record Command(int command, int parameter) implements OptionalHeader {}

    /** GDLE of 2019 refuses a login: 5 if it is full, else 0. */
    record LoginError(int code) implements OptionalHeader {}

    /** The game's clock. */
    record TimeSync(double seconds) implements OptionalHeader {}

    /** Asks for this reading of the sender's steady clock back. */
    record EchoRequest(float seconds) implements OptionalHeader {}

    /** That reading, and how far the answerer's clock is ahead of it. */
    record EchoResponse(float seconds, float offsetSeconds) implements OptionalHeader {}

    /** Retail: how many bytes arrived in one interval of the other side's header time. */
    record Flow(int bytes, int interval) implements OptionalHeader {}
}
