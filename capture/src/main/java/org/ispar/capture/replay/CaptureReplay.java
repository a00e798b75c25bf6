package org.ispar.capture.replay;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ispar.capture.CaptureException;
import org.ispar.capture.file.Capture;
import org.ispar.capture.file.CapturedFrame;
import org.ispar.capture.network.UdpDatagram;
import org.ispar.capture.session.SessionListener;
import org.ispar.capture.session.SessionTracker;
import org.ispar.capture.session.TrackedSession;
import org.ispar.world.model.World;

/**
 * A cursor that moves forwards through one capture. Where it stops on the way makes no difference
 * to what follows.
 */
public final class CaptureReplay {
    private final Capture capture;
    private final SessionTracker tracker;

    private final CapturedFrame frame = new CapturedFrame();
    private final UdpDatagram datagram;
    private boolean holdsFrame;
    private long heldNanos;
    private long frames;
    private long nanos;
    private boolean finished;

    /** Asks for a new world for each session. */
    public CaptureReplay(Capture capture, Supplier<World> worlds, ReplayObserver observer) {
        this(
                capture,
                track -> {
                    var session = new SessionReplay(track, worlds.get(), observer);
                    observer.onStart(session);
                    return session;
                });
    }

    /** Asks for a listener for each session, which is left to decode and apply its messages. */
    public CaptureReplay(Capture capture, Function<TrackedSession, SessionListener> listeners) {
        this.capture = capture;
        this.datagram = new UdpDatagram(capture.warnings());
        this.tracker = new SessionTracker(listeners, capture.warnings());
    }

    /**
     * Takes every frame up to a time since the first. False if the capture ended first, which ends
     * every session.
     */
    public boolean advanceTo(long untilNanos) throws IOException {
        while (!finished) {
            if (!holdsFrame && !readFrame()) {
                finish();
                if (frames > 0 && !datagram.hasSeenKnownLink()) {
                    throw new CaptureException(
                            "no frame can be read: all are of a link type that Ispar doesn't know.");
                }
            } else if (heldNanos > untilNanos) {
                nanos = Math.max(nanos, untilNanos);
                tracker.advanceTo(nanos);
                return true;
            } else {
                takeFrame();
            }
        }
        return false;
    }

    /** Ends every session as though the capture ended here. */
    public void finish() {
        if (!finished) {
            finished = true;
            tracker.finish(nanos);
        }
    }

    /** How far the cursor is from the first frame. */
    public long nanos() {
        return nanos;
    }

    /** The whole frames taken so far, the game's or not. */
    public long frames() {
        return frames;
    }

    public List<String> warnings() {
        return capture.warnings().toList();
    }

    private boolean readFrame() throws IOException {
        holdsFrame = capture.frames().next(frame);
        if (holdsFrame) {
            heldNanos = capture.clock().timeOf(frame, frames + 1);
        }
        return holdsFrame;
    }

    private void takeFrame() {
        holdsFrame = false;
        frames++;
        nanos = heldNanos;
        if (datagram.find(frame)) {
            tracker.accept(datagram, frames, nanos);
        }
    }
}
