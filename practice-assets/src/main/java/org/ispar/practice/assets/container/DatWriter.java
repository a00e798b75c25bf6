package org.ispar.practice.assets.container;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.WireWriter;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.Iteration;
import org.ispar.dat.record.Records;

/**
 * Writes one DAT file with retail's block size. Records go to the disk as they are added, in any
 * order; the file can be read once {@link #finish} has returned.
 */
public final class DatWriter implements AutoCloseable {
    /** Where the header says how long the file is. */
    public static final int FILE_SIZE_OFFSET = 0x148;

    private static final int HEADER = 0x140;
    private static final int FIRST_BLOCK = 0x400;
    private static final int MAGIC = 0x5442;
    private static final int JOURNAL = 0x100;
    private static final int EMPTY_JOURNAL = 0x4C5000;
    private static final int BRANCHES = 62;
    private static final int ENTRY_SIZE = 24;
    private static final int ENTRY_VERSION = 2;
    private static final int MINOR_VERSION = 0x1A01;

    private record Entry(DataId id, int offset, int size) {}

    private final FileKind kind;
    private final int iteration;
    private final FileChannel channel;
    private final OutputStream out;
    private final byte[] padding;
    private final List<Entry> entries = new ArrayList<>();
    private int end = FIRST_BLOCK;

    /** Starts a file, in place of any at that path, that has had so many patches. */
    public DatWriter(Path path, FileKind kind, int iteration) throws IOException {
        this.kind = kind;
        this.iteration = iteration;
        padding = new byte[kind.blockSize()];
        channel =
                FileChannel.open(
                                path,
                                StandardOpenOption.CREATE,
                                StandardOpenOption.WRITE,
                                StandardOpenOption.TRUNCATE_EXISTING)
                        .position(FIRST_BLOCK);
        out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
    }

    public void add(DataId id, byte[] record) throws IOException {
        entries.add(new Entry(id, chain(record), record.length));
    }

    /**
     * Writes the iteration record, the tree and the header.
     *
     * @param masterMap the portal file's map of maps, or none
     */
    public void finish(DataId masterMap) throws IOException {
        add(Iteration.ID, Records.encode(Iteration.upTo(iteration)));
        entries.sort(Comparator.comparing(Entry::id));
        for (int i = 1; i < entries.size(); i++) {
            if (entries.get(i).id.equals(entries.get(i - 1).id)) {
                throw new IllegalStateException("record " + entries.get(i).id + " was added twice");
            }
        }
        long span = 1;
        while (span * BRANCHES <= entries.size()) {
            span *= BRANCHES;
        }
        int root = node(entries, span);
        out.flush();
        var header = ByteBuffer.wrap(header(root, masterMap));
        while (header.hasRemaining()) {
            channel.write(header, header.position());
        }
        channel.force(false);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    /**
     * Writes a subtree, each of whose children holds fewer than {@code span} entries. Sharing them
     * evenly among the fewest children keeps every node but the root at least half full.
     */
    private int node(List<Entry> sorted, long span) throws IOException {
        var node = new WireWriter();
        var own = sorted;
        if (span > 1) {
            own = new ArrayList<>();
            long slots = sorted.size() + 1L;
            long children = Math.ceilDiv(slots, span);
            for (int child = 0; child < children; child++) {
                int from = (int) (slots * child / children);
                int to = (int) (slots * (child + 1) / children) - 1;
                node.i32(node(sorted.subList(from, to), span / BRANCHES));
                if (to < sorted.size()) {
                    own.add(sorted.get(to));
                }
            }
        }
        node.bytes(new byte[BRANCHES * Integer.BYTES - node.size()]).i32(own.size());
        for (var entry : own) {
            node.u16(0).u16(ENTRY_VERSION).dataId(entry.id).i32(entry.offset).i32(entry.size);
            // A date would make each build differ.
            node.i32(0).i32(iteration);
        }
        return chain(node.bytes(new byte[(BRANCHES - 1 - own.size()) * ENTRY_SIZE]).toArray());
    }

    /** Appends blocks that hold the bytes, and tells where the first is. */
    private int chain(byte[] bytes) throws IOException {
        int first = end;
        int payload = kind.blockSize() - Integer.BYTES;
        int done = 0;
        do {
            if (end > Integer.MAX_VALUE - kind.blockSize()) {
                throw new IOException("a DAT file cannot be larger than 2 GiB");
            }
            int length = Math.min(payload, bytes.length - done);
            end += kind.blockSize();
            int next = done + length < bytes.length ? end : 0;
            for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                out.write(next >>> shift);
            }
            out.write(bytes, done, length);
            out.write(padding, 0, payload - length);
            done += length;
        } while (done < bytes.length);
        return first;
    }

    private byte[] header(int root, DataId masterMap) {
        var header = new WireWriter().bytes(new byte[JOURNAL]).i32(EMPTY_JOURNAL);
        header.bytes(new byte[HEADER - header.size()]);
        header.i32(MAGIC).i32(kind.blockSize()).i32(end).i32(kind.dataSet()).i32(kind.subset());
        // No block is free, and none is ever evicted.
        header.i32(0).i32(0).i32(0).i32(root).i32(0).i32(0).i32(0).dataId(masterMap);
        int engineVersion = kind == FileKind.CELL ? 22 : 110;
        return header.i32(engineVersion).i32(0).bytes(new byte[16]).i32(MINOR_VERSION).toArray();
    }
}
