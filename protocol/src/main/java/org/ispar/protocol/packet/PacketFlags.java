package org.ispar.protocol.packet;

/** The bits of a packet's flags. From 0x100 up, each announces an {@link OptionalHeader}. */
public final class PacketFlags {
    public static final int RESENT = 0x1;
    public static final int KEYED = 0x2;
    public static final int FRAGMENTS = 0x4;
    public static final int SERVER_SWITCH = 0x100;
    public static final int LOGON_SERVER = 0x200;
    public static final int RESERVED = 0x400;
    public static final int REFERRAL = 0x800;
    public static final int REQUEST_RETRANSMIT = 0x1000;
    public static final int REJECT_RETRANSMIT = 0x2000;
    public static final int ACK = 0x4000;
    public static final int DISCONNECT = 0x8000;
    public static final int LOGIN_REQUEST = 0x1_0000;
    public static final int WORLD_LOGIN = 0x2_0000;
    public static final int CONNECT_REQUEST = 0x4_0000;
    public static final int CONNECT_RESPONSE = 0x8_0000;
    public static final int NET_ERROR = 0x10_0000;
    public static final int NET_ERROR_DISCONNECT = 0x20_0000;
    public static final int COMMAND = 0x40_0000;
    public static final int LOGIN_ERROR = 0x80_0000;
    public static final int TIME_SYNC = 0x100_0000;
    public static final int ECHO_REQUEST = 0x200_0000;
    public static final int ECHO_RESPONSE = 0x400_0000;
    public static final int FLOW = 0x800_0000;

    static final int OPTIONAL_HEADERS = 0x0FFF_FF00;
    static final int KNOWN = RESENT | KEYED | FRAGMENTS | OPTIONAL_HEADERS;

    private PacketFlags() {}
}
