package org.ispar.capture.session;

import org.ispar.capture.network.Direction;
import org.ispar.core.wire.LittleEndian;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Sender;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;
import org.jspecify.annotations.Nullable;

/** Tells from a packet's content which side sent it. Ports tell nothing: a client may have 9000. */
final class Sides {
    static final int HANDSHAKE =
            PacketFlags.LOGIN_REQUEST
                    | PacketFlags.WORLD_LOGIN
                    | PacketFlags.CONNECT_REQUEST
                    | PacketFlags.CONNECT_RESPONSE;

    private static final int ONLY_FROM_SERVERS =
            PacketFlags.CONNECT_REQUEST | PacketFlags.REFERRAL | PacketFlags.SERVER_SWITCH;

    private static final int CONTROL_QUEUE = 2;
    private static final int ACTION_QUEUE = 3;
    private static final int INTERFACE_QUEUE = 9;
    private static final int PHYSICS_QUEUE = 10;

    private Sides() {}

    /**
     * Null if either side might have sent it, or if chance might have given other traffic its
     * shape.
     */
    static @Nullable Direction of(Packet packet) {
        boolean isSound =
                packet.has(PacketFlags.KEYED) ? !packet.isClipped() : packet.isValidPlain();
        if (isSound && packet.has(HANDSHAKE | ONLY_FROM_SERVERS)) {
            return packet.has(ONLY_FROM_SERVERS) ? Direction.FROM_SERVER : Direction.FROM_CLIENT;
        }
        Direction byQueue = null;
        for (var fragment : packet.fragments()) {
            var byOpcode = byOpcode(fragment);
            if (byOpcode != null) {
                return byOpcode;
            }
            byQueue = byQueue == null ? byQueue(fragment) : byQueue;
        }
        return byQueue;
    }

    private static @Nullable Direction byOpcode(Fragment fragment) {
        if (fragment.index() != 0 || fragment.length() < Integer.BYTES) {
            return null;
        }
        int opcode = LittleEndian.getInt(fragment.bytes(), fragment.offset());
        boolean isServers = isSentBy(Sender.SERVER, opcode);
        if (isServers == isSentBy(Sender.CLIENT, opcode)) {
            return null;
        }
        return isServers ? Direction.FROM_SERVER : Direction.FROM_CLIENT;
    }

    private static boolean isSentBy(Sender sender, int opcode) {
        return new MessageType(sender, opcode, MessageType.NONE).name().isPresent();
    }

    private static @Nullable Direction byQueue(Fragment fragment) {
        return switch (fragment.queue()) {
            case CONTROL_QUEUE, ACTION_QUEUE -> Direction.FROM_CLIENT;
            case INTERFACE_QUEUE, PHYSICS_QUEUE -> Direction.FROM_SERVER;
            default -> null;
        };
    }
}
