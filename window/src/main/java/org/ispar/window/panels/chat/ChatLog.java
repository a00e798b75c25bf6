package org.ispar.window.panels.chat;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.ispar.commands.news.News;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.view.Paragraph;
import org.ispar.window.sessions.ReplayView;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.Event;
import org.ispar.world.events.AttackEvaded;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.events.ConfirmationAsked;
import org.ispar.world.events.CreatureKilled;
import org.ispar.world.events.DamageDealt;
import org.ispar.world.events.DamageTaken;
import org.ispar.world.events.PlayerDied;
import org.jspecify.annotations.Nullable;

/**
 * The latest lines, sorted into tabs. Each tab has its own bound, so a long fight pushes out
 * nobody's words. Any thread may add to it, so nothing piles up while the window is stalled.
 */
public final class ChatLog {
    /** Many screens of scrolling. */
    static final int MAX_LINES = 300;

    /** A tab. */
    public enum Tab {
        ALL,
        CHAT,
        COMBAT,
        SYSTEM
    }

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

    private enum Origin {
        SERVER,
        REFUSAL,
        OTHER
    }

    private final Map<Tab, Deque<Paragraph>> lines = new EnumMap<>(Tab.class);
    private long count;
    private volatile @Nullable ChatFile file;

    /** The time of day at which the replay that it tells of begins; null for a live session. */
    private @Nullable LocalTime replayStart;

    private String last = "";

    /** Where the last line came from, until its echo from the other side has been left out. */
    private Origin unechoed = Origin.OTHER;

    /**
     * Whether the event is one that chat tells of. A question has a panel of its own, and is not
     * answered by typing yes or no.
     */
    public boolean hear(Event event) {
        var news = News.of(event).filter(_ -> !(event instanceof ConfirmationAsked));
        news.ifPresent(told ->
                told.text()
                        .forEach(line ->
                                add(
                                        event instanceof ChatHeard
                                                ? tabOf(line.tone())
                                                : tabOf(event),
                                        line,
                                        Origin.SERVER,
                                        event)));
        return news.isPresent();
    }

    /**
     * Starts empty, and from now on holds what was said up to the replay's moment, wherever that is
     * moved. What plays is for {@link #hear}.
     */
    public synchronized void follow(ReplayView replay, LocalTime start, Runnable changed) {
        clear();
        replayStart = start;
        replay.listenToSeeks(
                new ReplayView.SeekListener() {
                    @Override
                    public void rewound() {
                        clear();
                        changed.run();
                    }

                    @Override
                    public void skipped(Event event) {
                        // Before a flashback's beginning lies the flight recorder's baseline.
                        if (event.world().time().compareTo(replay.beginning()) >= 0
                                && hear(event)) {
                            changed.run();
                        }
                    }
                });
    }

    /** What a replay has left goes; what a live session has left stays. */
    public synchronized void endReplay() {
        if (replayStart != null) {
            clear();
        }
        replayStart = null;
    }

    /** A line of the client's own. It is left out if the server has just said the same. */
    public synchronized void complain(String reason) {
        if (!reason.equals(last)) {
            add(Tab.SYSTEM, new Line(Tone.BAD, reason));
        }
    }

    /** A line of the client's own about something that has worked. */
    public void inform(String text) {
        add(Tab.SYSTEM, new Line(Tone.PLAIN, text));
    }

    /** A line of a command's answer. */
    void answer(Tab tab, Line line) {
        add(tab, line, line.tone() == Tone.BAD ? Origin.REFUSAL : Origin.OTHER, null);
    }

    /** The server's refusal comes both as news and as the command's answer, in either order. */
    private synchronized void add(Tab tab, Line line, Origin origin, @Nullable Event event) {
        boolean isEcho =
                origin != Origin.OTHER
                        && unechoed != Origin.OTHER
                        && origin != unechoed
                        && line.text().equals(last);
        if (isEcho) {
            unechoed = Origin.OTHER;
        } else {
            keep(tab, line, event);
            unechoed = origin;
        }
    }

    public synchronized void add(Tab tab, Line line) {
        unechoed = Origin.OTHER;
        keep(tab, line, null);
    }

    synchronized void clear() {
        lines.clear();
        last = "";
    }

    Optional<ChatFile> file() {
        return Optional.ofNullable(file);
    }

    void setFile(@Nullable ChatFile next) {
        file = next;
    }

    private void keep(Tab tab, Line line, @Nullable Event event) {
        last = line.text();
        var now = LocalDateTime.now(ZoneId.systemDefault());
        var time = TIME.format(now);
        if (replayStart == null) {
            file().ifPresent(open -> open.add(now, line));
        } else {
            time = event == null ? "" : TIME.format(replayStart.plus(event.world().time()));
        }
        // The console lines up columns with spaces, which mean nothing in this type.
        var text = last.replaceAll(" {3,}", "   ");
        var name = event instanceof ChatHeard chat ? playerBehind(chat) : "";
        // A channel's name comes before the speaker's, and may be the same.
        int nameStart = text.indexOf(name, line.tone() == Tone.CHANNEL ? text.indexOf("] ") : 0);
        var paragraph =
                new Paragraph(
                        count++,
                        time,
                        text,
                        ThemeColour.of(line.tone()),
                        nameStart < 0 ? "" : name,
                        Math.max(0, nameStart));
        for (var each : tab == Tab.ALL ? List.of(tab) : List.of(tab, Tab.ALL)) {
            var kept = lines.computeIfAbsent(each, _ -> new ArrayDeque<>());
            kept.addLast(paragraph);
            if (kept.size() > MAX_LINES) {
                kept.removeFirst();
            }
        }
    }

    public synchronized List<Paragraph> of(Tab tab) {
        var kept = lines.get(tab);
        return kept == null ? List.of() : List.copyOf(kept);
    }

    /**
     * The name of another player who said it; empty for the server, the townsfolk and the player
     * itself.
     */
    private static String playerBehind(ChatHeard chat) {
        boolean isAnother = !chat.isOwn() && chat.sender().map(ObjectGuid::isPlayer).orElse(true);
        return isAnother ? chat.senderName().orElse("") : "";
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
