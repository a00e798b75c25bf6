package org.ispar.window.panels;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.ispar.window.VirtualDisplay;

/**
 * Works a {@link WatchedWindow} with real key and mouse events. It waits for conditions and for
 * frames, never for a time.
 */
final class SimulatedInput {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration POLL = Duration.ofMillis(15);

    record Point(int x, int y) {}

    private final VirtualDisplay display;
    private final Path report;

    SimulatedInput(VirtualDisplay display, Path report) {
        this.display = display;
        this.report = report;
    }

    void until(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.call()) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError(
                        "waited in vain until "
                                + what
                                + "\nshown: "
                                + shown().keySet()
                                + "\n"
                                + display.log());
            }
            Thread.sleep(POLL);
        }
    }

    boolean sees(String name) throws IOException {
        return shown().containsKey(name);
    }

    /** The middle of something, once it is shown and has stopped moving. */
    Point find(String name) throws Exception {
        var found = new Point[1];
        until(
                name + " is shown and still",
                () -> {
                    var before = shown().get(name);
                    frames(1);
                    found[0] = shown().get(name);
                    return before != null
                            && found[0] != null
                            && Math.hypot(before.x() - found[0].x(), before.y() - found[0].y()) < 2;
                });
        return found[0];
    }

    void frames(int count) throws Exception {
        int first = frame();
        until("the window draws", () -> frame() >= first + count);
    }

    void key(String key) throws Exception {
        display.xdotool("key", key);
        frames(2);
    }

    void type(String text) throws Exception {
        until("a field has the keyboard", () -> sees("typing"));
        display.xdotool("type", "--delay", "2", text);
        frames(2);
    }

    void moveTo(Point point) throws Exception {
        display.xdotool("mousemove", String.valueOf(point.x()), String.valueOf(point.y()));
    }

    void click(String name) throws Exception {
        moveTo(find(name));
        display.xdotool("click", "1");
        frames(2);
    }

    void doubleClick(String name) throws Exception {
        moveTo(find(name));
        display.xdotool("click", "--repeat", "2", "--delay", "1", "1");
        frames(2);
    }

    void drag(String from, String to) throws Exception {
        drag(find(from), find(to));
    }

    void drag(Point from, Point to) throws Exception {
        moveTo(from);
        display.xdotool("mousedown", "1");
        moveTo(new Point((from.x() + to.x()) / 2, (from.y() + to.y()) / 2));
        moveTo(to);
        frames(2);
        display.xdotool("mouseup", "1");
        frames(2);
    }

    private int frame() throws IOException {
        return shown().getOrDefault("frame", new Point(0, 0)).x();
    }

    /** Of several with one name, the first. */
    private Map<String, Point> shown() throws IOException {
        var shown = new LinkedHashMap<String, Point>();
        for (var line : Files.exists(report) ? Files.readAllLines(report) : List.<String>of()) {
            var fields = line.split("\t", -1);
            shown.putIfAbsent(
                    fields[0], new Point(Integer.parseInt(fields[1]), Integer.parseInt(fields[2])));
        }
        return shown;
    }
}
