package org.ispar.protocol.transport;

import org.ispar.protocol.packet.OptionalHeader.LoginError;
import org.ispar.protocol.packet.OptionalHeader.NetError;
import org.ispar.protocol.packet.OptionalHeader.NetErrorDisconnect;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;
import org.jspecify.annotations.Nullable;

/** Reads the headers by which GDLE refuses a client. ACE sends a message instead. */
final class ErrorHeaders {
    private static final int OLD_SERVER_FULL = 5;

    // Each is the hash of its text's name in the retail client's string table.
    private static final int LOGIN_FAILED = 0x04DF_9C54;
    private static final int SERVER_FULL = 0x00F9_982C;
    private static final int ALREADY_LOGGED_IN = 0x0C55_9B1E;
    private static final int VERSION_MISMATCH = 0x00A7_E948;

    private ErrorHeaders() {}

    /** Why the server ends the connection, if this packet does. */
    static @Nullable CloseCause causeIn(Packet packet) {
        if (!packet.has(
                PacketFlags.DISCONNECT
                        | PacketFlags.NET_ERROR
                        | PacketFlags.NET_ERROR_DISCONNECT
                        | PacketFlags.LOGIN_ERROR)) {
            return null;
        }
        for (var header : packet.headers()) {
            switch (header) {
                case LoginError(int code) -> {
                    return code == OLD_SERVER_FULL
                            ? CloseCause.SERVER_FULL
                            : CloseCause.BAD_CREDENTIALS;
                }
                case NetError(int text, _) -> {
                    return named(text, CloseCause.REFUSED);
                }
                case NetErrorDisconnect(int text, _) -> {
                    return named(text, CloseCause.CLOSED_BY_PEER);
                }
                default -> {}
            }
        }
        return CloseCause.CLOSED_BY_PEER;
    }

    private static CloseCause named(int text, CloseCause otherwise) {
        return switch (text) {
            case LOGIN_FAILED -> CloseCause.BAD_CREDENTIALS;
            case SERVER_FULL -> CloseCause.SERVER_FULL;
            case ALREADY_LOGGED_IN -> CloseCause.ACCOUNT_IN_USE;
            case VERSION_MISMATCH -> CloseCause.WRONG_VERSION;
            default -> otherwise;
        };
    }
}
