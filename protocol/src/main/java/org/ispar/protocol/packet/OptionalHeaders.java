package org.ispar.protocol.packet;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.wire.LittleEndian;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.protocol.packet.OptionalHeader.Ack;
import org.ispar.protocol.packet.OptionalHeader.Command;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.OptionalHeader.ConnectResponse;
import org.ispar.protocol.packet.OptionalHeader.Disconnect;
import org.ispar.protocol.packet.OptionalHeader.EchoRequest;
import org.ispar.protocol.packet.OptionalHeader.EchoResponse;
import org.ispar.protocol.packet.OptionalHeader.Flow;
import org.ispar.protocol.packet.OptionalHeader.Login;
import org.ispar.protocol.packet.OptionalHeader.LoginError;
import org.ispar.protocol.packet.OptionalHeader.LogonServer;
import org.ispar.protocol.packet.OptionalHeader.NetError;
import org.ispar.protocol.packet.OptionalHeader.NetErrorDisconnect;
import org.ispar.protocol.packet.OptionalHeader.Referral;
import org.ispar.protocol.packet.OptionalHeader.RejectRetransmit;
import org.ispar.protocol.packet.OptionalHeader.RequestRetransmit;
import org.ispar.protocol.packet.OptionalHeader.Reserved;
import org.ispar.protocol.packet.OptionalHeader.ServerSwitch;
import org.ispar.protocol.packet.OptionalHeader.TimeSync;
import org.ispar.protocol.packet.OptionalHeader.WorldLogin;

/** The layouts of the optional headers. */
final class OptionalHeaders {
    private OptionalHeaders() {}

    /**
     * Steps over the headers without reading them.
     *
     * @param readable where the bytes at hand end; a count beyond it is taken to be 0
     * @param end where the packet ends
     * @return where the headers end, which is beyond {@code end} if they don't fit
     */
    static long skip(int flags, byte[] bytes, int start, int readable, int end) {
        long at = start;
        for (int left = flags & PacketFlags.OPTIONAL_HEADERS; left != 0; left &= left - 1) {
            at +=
                    switch (Integer.lowestOneBit(left)) {
                        case PacketFlags.RESERVED, PacketFlags.DISCONNECT -> 0;
                        case PacketFlags.ACK, PacketFlags.LOGIN_ERROR, PacketFlags.ECHO_REQUEST ->
                                4;
                        case PacketFlags.FLOW -> 6;
                        case PacketFlags.LOGON_SERVER -> 16;
                        case PacketFlags.REFERRAL, PacketFlags.CONNECT_REQUEST -> 32;
                        case PacketFlags.LOGIN_REQUEST -> Math.max(1, end - at);
                        case PacketFlags.REQUEST_RETRANSMIT, PacketFlags.REJECT_RETRANSMIT ->
                                at + 4 > readable
                                        ? 4
                                        : 4
                                                + 4
                                                        * Integer.toUnsignedLong(
                                                                LittleEndian.getInt(
                                                                        bytes, (int) at));
                        default -> 8;
                    };
        }
        return at;
    }

    /** Reads headers that {@link #skip} has found to fit. */
    static List<OptionalHeader> read(int flags, WireReader in) {
        var headers = new ArrayList<OptionalHeader>(2);
        for (int left = flags & PacketFlags.OPTIONAL_HEADERS; left != 0; left &= left - 1) {
            headers.add(readOne(Integer.lowestOneBit(left), in));
        }
        return headers;
    }

    private static OptionalHeader readOne(int flag, WireReader in) {
        return switch (flag) {
            case PacketFlags.SERVER_SWITCH -> new ServerSwitch(in.i32(), in.i32());
            case PacketFlags.LOGON_SERVER -> new LogonServer(SocketAddressField.read(in));
            case PacketFlags.RESERVED -> new Reserved();
            case PacketFlags.REFERRAL ->
                    new Referral(
                            in.i64(), SocketAddressField.read(in), in.u16(), in.u16(), in.i32());
            case PacketFlags.REQUEST_RETRANSMIT -> new RequestRetransmit(sequences(in));
            case PacketFlags.REJECT_RETRANSMIT -> new RejectRetransmit(sequences(in));
            case PacketFlags.ACK -> new Ack(in.i32());
            case PacketFlags.DISCONNECT -> new Disconnect();
            case PacketFlags.LOGIN_REQUEST -> new Login(in.bytes(in.remaining()));
            case PacketFlags.WORLD_LOGIN -> new WorldLogin(in.i64());
            case PacketFlags.CONNECT_REQUEST ->
                    new ConnectRequest(in.f64(), in.i64(), in.i32(), in.i32(), in.i32(), in.i32());
            case PacketFlags.CONNECT_RESPONSE -> new ConnectResponse(in.i64());
            case PacketFlags.NET_ERROR -> new NetError(in.i32(), in.i32());
            case PacketFlags.NET_ERROR_DISCONNECT -> new NetErrorDisconnect(in.i32(), in.i32());
            case PacketFlags.COMMAND -> new Command(in.i32(), in.i32());
            case PacketFlags.LOGIN_ERROR -> new LoginError(in.i32());
            case PacketFlags.TIME_SYNC -> new TimeSync(in.f64());
            case PacketFlags.ECHO_REQUEST -> new EchoRequest(in.f32());
            case PacketFlags.ECHO_RESPONSE -> new EchoResponse(in.f32(), in.f32());
            case PacketFlags.FLOW -> new Flow(in.i32(), in.u16());
            default -> throw new IllegalArgumentException("no optional header has flag " + flag);
        };
    }

    static WireWriter write(OptionalHeader header, WireWriter out) {
        return switch (header) {
            case ServerSwitch h -> out.i32(h.sequence()).i32(h.type());
            case LogonServer h -> h.address().write(out);
            case Referral h ->
                    h.address()
                            .write(out.i64(h.cookie()))
                            .u16(h.serverId())
                            .u16(h.padding())
                            .i32(h.unused());
            case RequestRetransmit h -> sequences(h.sequences(), out);
            case RejectRetransmit h -> sequences(h.sequences(), out);
            case Ack h -> out.i32(h.sequence());
            case Login h -> out.bytes(h.body());
            case WorldLogin h -> out.i64(h.cookie());
            case ConnectRequest h ->
                    out.f64(h.serverSeconds())
                            .i64(h.cookie())
                            .i32(h.clientId())
                            .i32(h.serverSeed())
                            .i32(h.clientSeed())
                            .i32(h.padding());
            case ConnectResponse h -> out.i64(h.cookie());
            case NetError h -> out.i32(h.stringId()).i32(h.tableId());
            case NetErrorDisconnect h -> out.i32(h.stringId()).i32(h.tableId());
            case Command h -> out.i32(h.command()).i32(h.parameter());
            case LoginError h -> out.i32(h.code());
            case TimeSync h -> out.f64(h.seconds());
            case EchoRequest h -> out.f32(h.seconds());
            case EchoResponse h -> out.f32(h.seconds()).f32(h.offsetSeconds());
            case Flow h -> out.i32(h.bytes()).u16(h.interval());
            case Reserved _, Disconnect _ -> out;
        };
    }

    static int flagOf(OptionalHeader header) {
        return switch (header) {
            case ServerSwitch _ -> PacketFlags.SERVER_SWITCH;
            case LogonServer _ -> PacketFlags.LOGON_SERVER;
            case Reserved _ -> PacketFlags.RESERVED;
            case Referral _ -> PacketFlags.REFERRAL;
            case RequestRetransmit _ -> PacketFlags.REQUEST_RETRANSMIT;
            case RejectRetransmit _ -> PacketFlags.REJECT_RETRANSMIT;
            case Ack _ -> PacketFlags.ACK;
            case Disconnect _ -> PacketFlags.DISCONNECT;
            case Login _ -> PacketFlags.LOGIN_REQUEST;
            case WorldLogin _ -> PacketFlags.WORLD_LOGIN;
            case ConnectRequest _ -> PacketFlags.CONNECT_REQUEST;
            case ConnectResponse _ -> PacketFlags.CONNECT_RESPONSE;
            case NetError _ -> PacketFlags.NET_ERROR;
            case NetErrorDisconnect _ -> PacketFlags.NET_ERROR_DISCONNECT;
            case Command _ -> PacketFlags.COMMAND;
            case LoginError _ -> PacketFlags.LOGIN_ERROR;
            case TimeSync _ -> PacketFlags.TIME_SYNC;
            case EchoRequest _ -> PacketFlags.ECHO_REQUEST;
            case EchoResponse _ -> PacketFlags.ECHO_RESPONSE;
            case Flow _ -> PacketFlags.FLOW;
        };
    }

    private static List<Integer> sequences(WireReader in) {
        return in.list(in.i32(), Integer.BYTES, WireReader::i32);
    }

    private static WireWriter sequences(List<Integer> sequences, WireWriter out) {
        out.i32(sequences.size());
        sequences.forEach(out::i32);
        return out;
    }
}
