package org.ispar.window.panels;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.ispar.client.session.Session;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.packet.Packet;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.ShownWorld;

/**
 * Lists the messages and game actions that a {@link WatchedWindow} sends, as its datagrams have
 * them, in a file beside its report.
 */
final class WireProbe {
    private WireProbe() {}

    static void attach(ShownWorld shown, Path report) {
        if (!(shown instanceof LiveView playing) || playing.options().server().isEmpty()) {
            return;
        }
        int port = Integer.parseInt(playing.options().server().get().replaceFirst(".*:", ""));
        var session = playing.bot().session();
        Disguises.attach(session);
        listen(session, destination -> destination == port, message -> note(report, message));
    }

    /** Hears each message once that goes to some of the server's ports. */
    static void listen(Session session, IntPredicate ports, Consumer<Object> listener) {
        var seen = new HashSet<Integer>();
        session.execute(() ->
                session.add((_, _, destination, datagram, length) -> {
                    var packet =
                            ports.test(destination.getPort())
                                    ? Packet.parse(datagram, 0, length)
                                    : null;
                    if (packet != null) {
                        for (var part : packet.fragments()) {
                            if (Messages.decodeFromClient(
                                                    part.bytes(), part.offset(), part.length())
                                            instanceof Decoded.Known<ClientMessage> known
                                    && seen.add(part.sequence())) {
                                listener.accept(
                                        known.message() instanceof ActionMessage(var _, var action)
                                                ? action
                                                : known.message());
                            }
                        }
                    }
                }));
    }

    /** Each as its record prints it, oldest first. */
    static List<String> sent(Path report) throws IOException {
        return Files.exists(file(report)) ? Files.readAllLines(file(report)) : List.of();
    }

    private static void note(Path report, Object message) {
        try {
            Files.writeString(
                    file(report),
                    message + "\n",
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
