package org.ispar.capture.file;

/** The numbers of the pcapng format that reader and recorder share. */
public final class Pcapng {
    public static final int SECTION_HEADER = 0x0A0D0D0A;
    public static final int INTERFACE_DESCRIPTION = 1;
    public static final int OBSOLETE_PACKET = 2;
    public static final int SIMPLE_PACKET = 3;
    public static final int ENHANCED_PACKET = 6;

    public static final int BYTE_ORDER_MAGIC = 0x1A2B3C4D;
    public static final int MAJOR_VERSION = 1;

    public static final int OPTION_END = 0;
    public static final int OPTION_COMMENT = 1;
    public static final int OPTION_APPLICATION = 4;
    public static final int OPTION_TIME_RESOLUTION = 9;
    public static final int OPTION_TIME_OFFSET = 14;

    /** A block's type and length before its body, and the length again after it. */
    public static final int BLOCK_OVERHEAD = 12;

    /** A recording's section comment is this, then its schema version. */
    public static final String SCHEMA_PREFIX = "ispar-recording schema=";

    /** The newest schema of recordings, which is the one that Ispar writes. */
    public static final int SCHEMA = 1;

    private Pcapng() {}

    /** A length rounded up to the format's 32-bit boundary. */
    public static int padded(int length) {
        return (length + 3) & ~3;
    }
}
