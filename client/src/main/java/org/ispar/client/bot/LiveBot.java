package org.ispar.client.bot;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.client.GameTables;
import org.ispar.client.Listener;
import org.ispar.client.Subscription;
import org.ispar.client.Traffic;
import org.ispar.client.abilities.AllegianceManagement;
import org.ispar.client.abilities.Barber;
import org.ispar.client.abilities.CharacterCreation;
import org.ispar.client.abilities.ChatChannels;
import org.ispar.client.abilities.Chess;
import org.ispar.client.abilities.Components;
import org.ispar.client.abilities.Contracts;
import org.ispar.client.abilities.Corpses;
import org.ispar.client.abilities.Crafting;
import org.ispar.client.abilities.Houses;
import org.ispar.client.abilities.Standing;
import org.ispar.client.abilities.Titles;
import org.ispar.client.action.Composition;
import org.ispar.client.body.Body;
import org.ispar.client.gamefiles.DatTables;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.movement.Locomotion;
import org.ispar.client.movement.SliceQueue;
import org.ispar.client.session.Session;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ObjectEvent;
import org.ispar.world.history.History;
import org.jspecify.annotations.Nullable;

/** A bot on a session. Console and window get one before it logs in, so that they miss no event. */
public final class LiveBot implements Bot, BodyMethods, SocialMethods {
    /** How long closing waits for listeners that are behind. */
    private static final long LISTENERS_PATIENCE_SECONDS = 2;

    private final Session session;
    private final @Nullable GameFiles files;
    private final BotSubjects subjects;
    private final Runnable release;
    private final Deque<Runnable> closeHooks = new ConcurrentLinkedDeque<>();

    /**
     * What is to be released is whatever the bot alone holds, such as its recording; it may be
     * asked twice.
     */
    public LiveBot(
            Session session, @Nullable GameFiles files, SliceQueue searches, Runnable release) {
        this.files = files;
        this.session = session;
        this.release = release;
        this.subjects = new BotSubjects(session, Optional.ofNullable(files), searches);
    }

    /** The first login. */
    public Action<WorldSnapshot> connect() {
        return session.logins().connect();
    }

    /** Blocks until the first login has ended, and leaves nothing open if it fails. */
    public void connectOrClose() {
        try {
            connect().await();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Runs once when the bot is closed, while it can still act; the last added runs first. */
    public void beforeClosing(Runnable closeHook) {
        closeHooks.push(closeHook);
    }

    @Override
    public BotSubjects subjects() {
        return subjects;
    }

    public Locomotion locomotion() {
        return body().locomotion();
    }

    /** The corners of what is left of the present journey's way, for a map. */
    public List<Position> routeFrom(Position here) {
        return locomotion().routeFrom(here);
    }

    /** Runs to a spot, which a failure calls by a name and not by its cell. */
    public Action<WorldSnapshot> goTo(Position place, String name) {
        return subjects.movement.goTo(place, name);
    }

    public Session session() {
        return session;
    }

    public Body body() {
        return subjects.body;
    }

    public Optional<GameFiles> files() {
        return Optional.ofNullable(files);
    }

    @Override
    public WorldSnapshot world() {
        return session.world();
    }

    @Override
    public Houses house() {
        return subjects.house;
    }

    @Override
    public Chess chess() {
        return subjects.chess;
    }

    @Override
    public Barber barber() {
        return subjects.barber;
    }

    @Override
    public AllegianceManagement allegiance() {
        return subjects.allegianceManagement;
    }

    @Override
    public Components components() {
        return subjects.components;
    }

    @Override
    public CharacterCreation creation() {
        return subjects.creation;
    }

    @Override
    public ChatChannels channels() {
        return subjects.channels;
    }

    @Override
    public Contracts contracts() {
        return subjects.contracts;
    }

    @Override
    public Titles titles() {
        return subjects.titles;
    }

    @Override
    public Corpses corpses() {
        return subjects.corpses;
    }

    @Override
    public Standing standing() {
        return subjects.standing;
    }

    @Override
    public Crafting crafting() {
        return subjects.crafting;
    }

    @Override
    public GameTables tables() {
        return files == null ? GameTables.none() : new DatTables(files.dats(), files.spells());
    }

    @Override
    public History history() {
        return session.model().history();
    }

    @Override
    public Traffic traffic() {
        var traffic = session.traffic();
        session.waits().block(traffic);
        return traffic.join();
    }

    @Override
    public void saveCapture(Path file) {
        try {
            session.saveCapture(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    @Override
    public <E extends Event> Subscription on(Class<E> kind, Listener<? super E> listener) {
        return session.listeners().add(kind, _ -> true, listener);
    }

    @Override
    public <E extends Event> Subscription on(
            Set<Class<? extends E>> kinds, Listener<? super E> listener) {
        return session.listeners().add(kinds, listener);
    }

    @Override
    public Subscription on(ObjectGuid guid, Listener<? super ObjectEvent> listener) {
        return session.listeners()
                .add(ObjectEvent.class, event -> event.guid().equals(guid), listener);
    }

    /**
     * One queue for a choice of events that may change. The filter runs on the loop, so it must be
     * quick.
     */
    public Subscription onAny(Predicate<Event> filter, Listener<Event> listener) {
        return session.listeners().add(Event.class, filter, listener);
    }

    @Override
    public <E extends Event> Action<E> expect(
            Class<E> kind, Predicate<? super E> filter, Duration timeout) {
        return session.waits().event(kind, filter, timeout);
    }

    @Override
    public <T> Action<T> action(Callable<T> code) {
        return session.tasks().compose(code);
    }

    @Override
    public boolean waitUntil(Predicate<? super WorldSnapshot> condition, Duration timeout) {
        return session.waits().until(condition, timeout);
    }

    @Override
    public void sleep(Duration time) {
        session.waits().sleep(time);
    }

    /** Gives one of this bot's listeners a moment to hear the events so far. */
    public void letCatchUp(Listener<?> listener) {
        await(session.listeners().drained(listener::equals));
    }

    private void await(CompletableFuture<?> drained) {
        if (!drained.isDone()) {
            session.waits().block(drained.orTimeout(LISTENERS_PATIENCE_SECONDS, TimeUnit.SECONDS));
        }
    }

    @Override
    public void close() {
        Composition.apart(this::leave);
        session.tasks().cancelCompositions();
    }

    private void leave() {
        // A bot that was interrupted should still log off cleanly.
        boolean interrupted = Thread.interrupted();
        try {
            for (var closeHook = closeHooks.poll();
                    closeHook != null;
                    closeHook = closeHooks.poll()) {
                closeHook.run();
            }
            session.logins().close().await();
            await(session.listeners().drained(_ -> true));
        } finally {
            release.run();
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
