package org.ispar.capture.file;

/**
 * One record of a capture. A reader fills the same instance again and again, so it is valid until
 * the next is read.
 */
public final class CapturedFrame {
    /** Four times the largest snap length that capture tools use; a longer record is damage. */
    static final int MAX_BYTES = 1 << 20;

    private byte[] bytes = new byte[0];
    private int offset;
    private int length;
    private int linkType;
    private long epochNanos;
    private boolean timed;

    void hold(byte[] bytes, int offset, int length, int linkType) {
        this.bytes = bytes;
        this.offset = offset;
        this.length = length;
        this.linkType = linkType;
        this.timed = false;
    }

    void stamp(long epochNanos) {
        this.epochNanos = epochNanos;
        this.timed = true;
    }

    /** The reader's own buffer. */
    public byte[] bytes() {
        return bytes;
    }

    public int offset() {
        return offset;
    }

    /** How many bytes were captured, which may be fewer than were sent. */
    public int length() {
        return length;
    }

    /** The kind of link header, by its number in the tcpdump.org registry. */
    public int linkType() {
        return linkType;
    }

    /** Whether the file says when this frame passed: pcapng's simple blocks don't. */
    public boolean isTimed() {
        return timed;
    }

    public long epochNanos() {
        return epochNanos;
    }
}
