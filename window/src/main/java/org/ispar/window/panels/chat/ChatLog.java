package org.ispar.window.panels.chat;

import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ispar.commands.news.News;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.Event;
import org.ispar.world.events.AttackEvaded;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.events.CreatureKilled;
import org.ispar.world.events.DamageDealt;
import org.ispar.world.events.DamageTaken;
import org.ispar.world.events.PlayerDied;

/**
 * The latest lines, sorted into tabs. Each tab has its own bound, so a long fight pushes out
 * nobody's words. Any thread may add to it, so nothing piles up while the window is stalled.
 */
public final class ChatLog {
    /** Many screens of scrolling; each line is an actor while its tab is shown. */
    static final int MAX_LINES = 300;

    /** A tab. */
    public enum Tab {
        ALL,
        CHAT,
        COMBAT,
        SYSTEM
    }

    private enum Origin {
        SERVER,
        REFUSAL,
        OTHER
    }

    private final Map<Tab, Deque<View>> lines = new EnumMap<>(Tab.class);
    private String last = "";

    /** Where the last line came from, until its echo from the other side has been left out. */
    private Origin unechoed = Origin.OTHER;

    public void add(Event event, News news) {
        news.text()
                .forEach(line ->
                        add(
                                event instanceof ChatHeard ? tabOf(line.tone()) : tabOf(event),
                                line,
                                Origin.SERVER));
    }

    /** A line of the client's own. It is left out if the server has just said the same. */
    public synchronized void complain(String reason) {
        if (!reason.equals(last)) {
            add(Tab.SYSTEM, new Line(Tone.BAD, reason));
        }
    }

    /** A line of a command's answer. */
    void answer(Tab tab, Line line) {
        add(tab, line, line.tone() == Tone.BAD ? Origin.REFUSAL : Origin.OTHER);
    }

    /** The server's refusal comes both as news and as the command's answer, in either order. */
    private synchronized void add(Tab tab, Line line, Origin origin) {
        boolean isEcho =
                origin != Origin.OTHER
                        && unechoed != Origin.OTHER
                        && origin != unechoed
                        && line.text().equals(last);
        if (isEcho) {
            unechoed = Origin.OTHER;
        } else {
            add(tab, line);
            unechoed = origin;
        }
    }

    public synchronized void add(Tab tab, Line line) {
        unechoed = Origin.OTHER;
        last = line.text();
        // The console lines up columns with spaces, which mean nothing in this type.
        var view =
                text(last.isBlank() ? " " : last.replaceAll(" {3,}", "   "))
                        .in(ThemeColour.of(line.tone()))
                        .wrapped();
        for (var each : tab == Tab.ALL ? List.of(tab) : List.of(tab, Tab.ALL)) {
            var kept = lines.computeIfAbsent(each, _ -> new ArrayDeque<>());
            kept.addLast(view);
            if (kept.size() > MAX_LINES) {
                kept.removeFirst();
            }
        }
    }

    synchronized List<View> of(Tab tab) {
        var kept = lines.get(tab);
        return kept == null ? List.of() : List.copyOf(kept);
    }

    private static Tab tabOf(Tone tone) {
        return switch (tone) {
            case SPEECH, TELL, CHANNEL -> Tab.CHAT;
            case COMBAT, MAGIC -> Tab.COMBAT;
            default -> Tab.SYSTEM;
        };
    }

    private static Tab tabOf(Event event) {
        return switch (event) {
            case DamageDealt _, DamageTaken _, AttackEvaded _, CreatureKilled _, PlayerDied _ ->
                    Tab.COMBAT;
            default -> Tab.SYSTEM;
        };
    }
}
