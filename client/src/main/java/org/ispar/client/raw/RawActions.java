package org.ispar.client.raw;

import org.ispar.client.Action;
import org.ispar.client.abilities.RawSending;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.session.Session;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.WireWriter;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.world.WorldSnapshot;

/** Sends bytes as they are. */
public record RawActions(Session session) implements RawSending {
    /** The largest message of the retail client, its options, is a few kilobytes. */
    private static final int MAX_BODY_BYTES = 64 * 1024;

    @Override
    public Action<WorldSnapshot> sendMessage(int opcode, Bytes body) {
        return session.tasks()
                .submit(
                        Lane.ACCOUNT,
                        task -> {
                            session.lobby().requireLogin();
                            session.sendRaw(
                                    new WireWriter().i32(opcode).bytes(bounded(body)).toArray());
                            return task.done();
                        });
    }

    @Override
    public Action<WorldSnapshot> sendAction(int type, Bytes body) {
        return session.tasks()
                .act(
                        Lane.FREE,
                        task -> {
                            var bytes = bounded(body);
                            session.sendRaw(
                                    new WireWriter()
                                            .i32(ActionMessage.OPCODE)
                                            .i32(session.nextActionNumber())
                                            .i32(type)
                                            .bytes(bytes)
                                            .toArray());
                            return task.done();
                        });
    }

    private static byte[] bounded(Bytes body) {
        Checks.require(
                body.length() <= MAX_BODY_BYTES,
                "The body is longer than " + MAX_BODY_BYTES + " bytes.");
        return body.toArray();
    }
}
