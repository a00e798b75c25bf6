package org.ispar.practice.testing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.wire.TextCoding;
import org.ispar.practice.control.TrueObject;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.login.CharacterList;
import org.ispar.protocol.message.login.EnterWorld;
import org.ispar.protocol.message.login.EnterWorldRequest;
import org.ispar.protocol.message.login.LoginComplete;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.protocol.message.movement.AutonomousPosition;
import org.ispar.protocol.message.movement.ReportStamps;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.patch.DatInterrogationResponse;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.transport.ClientConnection;
import org.ispar.protocol.transport.DatagramSink;

/** A bare client: a real connection, and a list of the messages that came over it. */
public final class Visitor {
    private final Playground playground;
    private final ClientConnection connection;
    private final List<ServerMessage> unread = new ArrayList<>();
    private ObjectGuid guid = ObjectGuid.NONE;
    private CharacterList characters;
    private boolean frozen;
    private int actions;

    Visitor(Playground playground, LoginRequest login, DatagramSink sink, long nowNanos) {
        this.playground = playground;
        connection =
                new ClientConnection(
                        login,
                        sink,
                        (bytes, offset, length, _) -> read(bytes, offset, length),
                        nowNanos);
    }

    public ObjectGuid guid() {
        return guid;
    }

    public TrueObject self() {
        return playground.truth(guid);
    }

    public Position position() {
        return self().position().orElseThrow();
    }

    public CharacterList characters() {
        return characters;
    }

    /**
     * The nearest thing of this name that the server says this player knows; its own come first.
     */
    public ObjectGuid find(String name) {
        return playground.control().knownTo(guid).stream()
                .filter(thing -> thing.name().equals(name))
                .min(
                        Comparator.comparing(
                                thing -> thing.position().map(position()::distanceTo).orElse(0f)))
                .orElseThrow(() -> new AssertionError("no " + name))
                .guid();
    }

    public Visitor enter() {
        return send(DatInterrogationResponse.claiming(2072, 982, 994))
                .send(new EnterWorldRequest())
                .send(
                        new EnterWorld(
                                characters.characters().getFirst().guid(), characters.account()))
                .act(new LoginComplete());
    }

    public Visitor send(ClientMessage message) {
        connection.send(
                Messages.encode(message, TextCoding.ACE_UTF8), MessageType.of(message).queue());
        playground.pass(0);
        return this;
    }

    public Visitor act(GameAction action) {
        return send(new ActionMessage(++actions, action));
    }

    /** Acts, and lets some seconds pass. */
    public Visitor act(GameAction action, double seconds) {
        act(action);
        playground.pass(seconds);
        return this;
    }

    public Visitor stepTo(Position position) {
        return act(new AutonomousPosition(position, ReportStamps.of(Stamps.ZERO), true));
    }

    /** Reports a place just south of a thing. */
    public Visitor stepTo(ObjectGuid thing) {
        return stepTo(
                playground.truth(thing).position().orElseThrow().movedBy(new Vector3(0, -1, 0)));
    }

    /** A place some metres north of the player. */
    public Position ahead(float metres) {
        return position().movedBy(new Vector3(0, metres, 0));
    }

    /** Stops sending, like a process that was killed. */
    public void freeze() {
        frozen = true;
    }

    /** The messages since the last taking. */
    public Answers take() {
        playground.pass(0);
        var answers = new Answers(List.copyOf(unread));
        unread.clear();
        return answers;
    }

    ClientConnection connection() {
        return connection;
    }

    long nextDeadlineNanos() {
        return frozen ? Long.MAX_VALUE : connection.nextDeadlineNanos();
    }

    private void read(byte[] bytes, int offset, int length) {
        var decoded = Messages.decodeFromServer(bytes, offset, length);
        if (!(decoded instanceof Decoded.Known<ServerMessage> known) || known.unreadBytes() != 0) {
            throw new AssertionError("the server sent what doesn't read: " + decoded);
        }
        unread.add(known.message());
        switch (known.message()) {
            case CharacterList list -> characters = list;
            case PlayerCreate create -> guid = create.guid();
            default -> {}
        }
    }
}
