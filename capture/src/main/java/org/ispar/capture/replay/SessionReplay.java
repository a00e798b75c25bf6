package org.ispar.capture.replay;

import org.ispar.capture.network.Direction;
import org.ispar.capture.session.SessionListener;
import org.ispar.capture.session.TrackedSession;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.Sender;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.model.World;
import org.jspecify.annotations.Nullable;

/** One session's messages, decoded, counted and applied to a world of its own. */
public final class SessionReplay implements SessionListener {
    private final TrackedSession track;
    private final World world;
    private final ReplayObserver observer;
    private final MessageCounts fromServer = new MessageCounts();
    private final MessageCounts fromClient = new MessageCounts();
    private final DecodeProblems decodeProblems = new DecodeProblems();
    private @Nullable WorldSnapshot lastInWorld;
    private long nowNanos;
    private boolean ended;

    SessionReplay(TrackedSession track, World world, ReplayObserver observer) {
        this.track = track;
        this.world = world;
        this.observer = observer;
    }

    @Override
    public void onMessage(
            Direction direction, byte[] bytes, int offset, int length, long frame, long nanos) {
        var sender = direction == Direction.FROM_SERVER ? Sender.SERVER : Sender.CLIENT;
        counts(direction).add(MessageType.of(sender, bytes, offset, length));
        var decoded = Messages.decode(sender, bytes, offset, length);
        decodeProblems.note(decoded, length, frame);
        nowNanos = Math.max(nowNanos, nanos);
        if (decoded instanceof Decoded.Known<?> known) {
            if (sender == Sender.SERVER) {
                world.apply((ServerMessage) known.message(), nowNanos);
            } else {
                world.applyOwn((ClientMessage) known.message(), nowNanos);
            }
            rememberWorld();
        }
        observer.onMessage(this, direction, decoded, frame, nanos);
    }

    @Override
    public void onTime(long nanos) {
        nowNanos = Math.max(nowNanos, nanos);
        world.advance(nowNanos);
    }

    @Override
    public void onEnd() {
        ended = true;
        observer.onEnd(this);
    }

    /** Its addresses and times. */
    public TrackedSession track() {
        return track;
    }

    public World world() {
        return world;
    }

    /** The world as it stands or, if the character has logged off, as it stood just before. */
    public WorldSnapshot lastWorld() {
        var now = world.snapshot();
        return now.isInWorld() || lastInWorld == null ? now : lastInWorld;
    }

    public MessageCounts counts(Direction direction) {
        return direction == Direction.FROM_SERVER ? fromServer : fromClient;
    }

    public DecodeProblems decodeProblems() {
        return decodeProblems;
    }

    public boolean hasEnded() {
        return ended;
    }

    private void rememberWorld() {
        var now = world.snapshot();
        if (now.isInWorld()) {
            lastInWorld = now;
        }
    }
}
