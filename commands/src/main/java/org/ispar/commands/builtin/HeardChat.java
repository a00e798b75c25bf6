package org.ispar.commands.builtin;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.ispar.client.Listener;
import org.ispar.commands.news.News;
import org.ispar.commands.text.Line;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ChatHeard;

/**
 * The chat since a script's latest step began, which is often over before anything looks for it.
 */
final class HeardChat implements Listener<ChatHeard> {
    static final int MOST_LINES = 1000;

    /** The text is as the console shows it, with the speaker. */
    private record Heard(Duration time, String text) {}

    private final Deque<Heard> lines = new ArrayDeque<>();
    private volatile Duration stepBegan = Duration.ZERO;

    /** By the world's clock, since a line of the step before may still be on its way here. */
    void beginStep(WorldSnapshot world) {
        stepBegan = world.time();
    }

    Duration stepBegan() {
        return stepBegan;
    }

    @Override
    public synchronized void on(ChatHeard chat) {
        if (lines.size() == MOST_LINES) {
            lines.removeFirst();
        }
        lines.add(new Heard(chat.world().time(), textOf(chat)));
    }

    /** A flood has the same effect as the bound on lines. */
    @Override
    public void onMissed(long count) {}

    synchronized List<String> since(Duration time) {
        return lines.stream()
                .filter(line -> line.time().compareTo(time) >= 0)
                .map(Heard::text)
                .toList();
    }

    static String textOf(ChatHeard chat) {
        return News.textOf(chat).stream().map(Line::text).collect(Collectors.joining(" "));
    }
}
