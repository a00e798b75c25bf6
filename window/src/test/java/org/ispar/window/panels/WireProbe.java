package org.ispar.window.panels;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.packet.Packet;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.ShownWorld;

/**
 * Lists the game actions that a {@link WatchedWindow} sends, as its datagrams have them, in a file
 * beside its report.
 */
final class WireProbe {
    private WireProbe() {}

    static void attach(ShownWorld shown, Path report) {
        if (!(shown instanceof LiveView playing) || playing.options().server().isEmpty()) {
            return;
        }
        int port = Integer.parseInt(playing.options().server().get().replaceFirst(".*:", ""));
        var session = playing.bot().session();
        var seen = new HashSet<Integer>();
        Disguises.attach(session);
        session.execute(() ->
                session.add((_, _, destination, datagram, length) -> {
                    var packet =
                            destination.getPort() == port
                                    ? Packet.parse(datagram, 0, length)
                                    : null;
                    if (packet != null) {
                        for (var part : packet.fragments()) {
                            if (Messages.decodeFromClient(
                                                    part.bytes(), part.offset(), part.length())
                                            instanceof Decoded.Known<ClientMessage> known
                                    && known.message() instanceof ActionMessage(var _, var action)
                                    && seen.add(part.sequence())) {
                                note(report, action);
                            }
                        }
                    }
                }));
    }

    /** Each as its record prints it, oldest first. */
    static List<String> sent(Path report) throws IOException {
        return Files.exists(file(report)) ? Files.readAllLines(file(report)) : List.of();
    }

    private static void note(Path report, GameAction action) {
        try {
            Files.writeString(
                    file(report),
                    action + "\n",
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path file(Path report) {
        return report.resolveSibling("sent");
    }
}
