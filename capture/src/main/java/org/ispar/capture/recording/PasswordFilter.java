package org.ispar.capture.recording;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.ispar.capture.network.UdpAddress;
import org.ispar.protocol.message.chat.Passwords;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;
import org.ispar.protocol.packet.PacketFlags;

/**
 * Passes datagrams on in order, with stars for the passwords that their messages hold. Only a whole
 * message shows where those are, so a datagram with a piece of one waits for the other pieces.
 */
final class PasswordFilter {
    /** Longer than a connection survives without a packet that it needs. */
    private static final long MAX_WAIT_NANOS = Duration.ofSeconds(90).toNanos();

    private static final int MAX_WAITING = 16_384;

    /** Pieces that are remembered, since they may be sent again. */
    private static final int MAX_REMEMBERED = 2 * MAX_WAITING;

    private static final byte[] UNCHANGED = {};

    private record MessageKey(
            UdpAddress source, UdpAddress destination, int sequence, int id, int count) {}

    /** The hash tells a resend from a later connection's piece with the same numbers. */
    private record PieceKey(MessageKey message, int index, int hash) {}

    private final Consumer<RecordedDatagram> sink;
    private final Queue<RecordedDatagram> waiting = new ArrayDeque<>();
    private final Map<MessageKey, SortedMap<Integer, byte[]>> unfinished = new HashMap<>();
    private final SequencedMap<PieceKey, byte[]> replacements = new LinkedHashMap<>();

    PasswordFilter(Consumer<RecordedDatagram> sink) {
        this.sink = sink;
    }

    void accept(RecordedDatagram datagram) {
        for (var fragment : fragmentsOf(datagram)) {
            if (fragment.count() > 1 && !replacements.containsKey(pieceKey(datagram, fragment))) {
                collect(messageKey(datagram, fragment), fragment);
            }
        }
        waiting.add(datagram);
        while (!waiting.isEmpty()
                && (isReady(waiting.element())
                        || waiting.size() > MAX_WAITING
                        || datagram.epochNanos() - waiting.element().epochNanos()
                                > MAX_WAIT_NANOS)) {
            release();
        }
    }

    /** Passes on all that still waits. */
    void finish() {
        while (!waiting.isEmpty()) {
            release();
        }
    }

    private void collect(MessageKey key, Fragment fragment) {
        var pieces = unfinished.computeIfAbsent(key, _ -> new TreeMap<>());
        pieces.put(fragment.index(), dataOf(fragment));
        if (pieces.size() < key.count()) {
            return;
        }
        unfinished.remove(key);
        var whole = new ByteArrayOutputStream();
        pieces.values().forEach(whole::writeBytes);
        var hidden = ByteBuffer.wrap(Passwords.hiddenIn(whole.toByteArray()));
        pieces.forEach((index, piece) -> {
            var replacement = new byte[piece.length];
            hidden.get(replacement);
            replacements.put(
                    new PieceKey(key, index, Arrays.hashCode(piece)),
                    Arrays.equals(piece, replacement) ? UNCHANGED : replacement);
        });
        while (replacements.size() > MAX_REMEMBERED) {
            replacements.pollFirstEntry();
        }
    }

    private boolean isReady(RecordedDatagram datagram) {
        return fragmentsOf(datagram).stream()
                .noneMatch(fragment ->
                        fragment.count() > 1
                                && unfinished.containsKey(messageKey(datagram, fragment)));
    }

    private void release() {
        var datagram = waiting.remove();
        var bytes = datagram.bytes().clone();
        for (var fragment : fragmentsOf(datagram)) {
            var data = safeData(datagram, fragment);
            System.arraycopy(data, 0, bytes, fragment.offset(), data.length);
        }
        var original = Packet.parse(datagram.bytes());
        var changed = Arrays.equals(bytes, datagram.bytes()) ? null : Packet.parse(bytes);
        if (original == null || changed == null) {
            sink.accept(datagram);
            return;
        }
        // The old checksum would let a guess at the password be checked.
        var builder = PacketBuilder.from(changed);
        sink.accept(
                datagram.with(
                        original.has(PacketFlags.KEYED)
                                ? builder.keyed(original.key())
                                : builder.plain()));
    }

    /** A piece of a message that never became whole may hold anything, so it is blanked. */
    private byte[] safeData(RecordedDatagram datagram, Fragment fragment) {
        if (fragment.count() == 1) {
            return Passwords.hiddenIn(dataOf(fragment));
        }
        unfinished.remove(messageKey(datagram, fragment));
        return replacements.getOrDefault(pieceKey(datagram, fragment), new byte[fragment.length()]);
    }

    private static List<Fragment> fragmentsOf(RecordedDatagram datagram) {
        var fragments = new ArrayList<Fragment>();
        var packet = Packet.parse(datagram.bytes());
        if (packet != null) {
            packet.fragments().forEach(fragments::add);
        }
        return fragments;
    }

    private static MessageKey messageKey(RecordedDatagram datagram, Fragment fragment) {
        return new MessageKey(
                datagram.source(),
                datagram.destination(),
                fragment.sequence(),
                fragment.id(),
                fragment.count());
    }

    private static PieceKey pieceKey(RecordedDatagram datagram, Fragment fragment) {
        return new PieceKey(
                messageKey(datagram, fragment),
                fragment.index(),
                Arrays.hashCode(dataOf(fragment)));
    }

    private static byte[] dataOf(Fragment fragment) {
        return Arrays.copyOfRange(
                fragment.bytes(), fragment.offset(), fragment.offset() + fragment.length());
    }
}
