package org.ispar.capture.file;

import java.io.IOException;
import java.io.PushbackInputStream;
import org.ispar.core.wire.LittleEndian;

/** What a file is, by its first bytes: names say nothing, as loggers call pcapng ".pcap". */
public enum CaptureFormat {
    PCAP,
    PCAPNG,
    GZIP,
    ZIP,
    SEVEN_ZIP,
    EMPTY,
    OTHER;

    /** How many bytes tell the kinds apart. */
    public static final int MAGIC_BYTES = 4;

    private static final int GZIP_MAGIC = 0x8B1F;
    private static final int ZIP_ENTRY_MAGIC = 0x04034B50;
    private static final int EMPTY_ZIP_MAGIC = 0x06054B50;
    private static final int SEVEN_ZIP_MAGIC = 0xAFBC7A37;

    /** The kind of a file that starts so. */
    public static CaptureFormat of(byte[] start) {
        if (start.length < MAGIC_BYTES) {
            return start.length == 0 ? EMPTY : OTHER;
        }
        int magic = LittleEndian.getInt(start, 0);
        if (PcapReader.startsWith(magic)) {
            return PCAP;
        }
        return switch (magic) {
            case Pcapng.SECTION_HEADER -> PCAPNG;
            case ZIP_ENTRY_MAGIC, EMPTY_ZIP_MAGIC -> ZIP;
            case SEVEN_ZIP_MAGIC -> SEVEN_ZIP;
            default -> (magic & 0xFFFF) == GZIP_MAGIC ? GZIP : OTHER;
        };
    }

    /** Whether it holds other files, which may be captures. */
    public boolean isPacked() {
        return this == GZIP || this == ZIP || this == SEVEN_ZIP;
    }

    static CaptureFormat peek(PushbackInputStream in) throws IOException {
        var start = in.readNBytes(MAGIC_BYTES);
        in.unread(start);
        return of(start);
    }
}
