package org.ispar.client;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.ispar.client.abilities.Account;
import org.ispar.client.abilities.Advancement;
import org.ispar.client.abilities.AllegianceManagement;
import org.ispar.client.abilities.Allegiances;
import org.ispar.client.abilities.Barber;
import org.ispar.client.abilities.CharacterCreation;
import org.ispar.client.abilities.Chat;
import org.ispar.client.abilities.ChatChannels;
import org.ispar.client.abilities.Chess;
import org.ispar.client.abilities.Choices;
import org.ispar.client.abilities.Combat;
import org.ispar.client.abilities.Components;
import org.ispar.client.abilities.Contracts;
import org.ispar.client.abilities.Corpses;
import org.ispar.client.abilities.Crafting;
import org.ispar.client.abilities.Equipment;
import org.ispar.client.abilities.Fellowships;
import org.ispar.client.abilities.Houses;
import org.ispar.client.abilities.Inspection;
import org.ispar.client.abilities.Interaction;
import org.ispar.client.abilities.Inventory;
import org.ispar.client.abilities.Magic;
import org.ispar.client.abilities.Movement;
import org.ispar.client.abilities.RawSending;
import org.ispar.client.abilities.Recalls;
import org.ispar.client.abilities.Shopping;
import org.ispar.client.abilities.Shortcuts;
import org.ispar.client.abilities.Standing;
import org.ispar.client.abilities.Titles;
import org.ispar.client.abilities.Trading;
import org.ispar.client.abilities.Writing;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ObjectEvent;
import org.ispar.world.history.History;
import org.ispar.world.objects.ClientObject;

/**
 * One logged-in account: what it knows, and what it can do. Any thread may call any method. The
 * interfaces that it extends sort its actions by subject; like it, they gain methods, and only
 * Ispar implements them.
 */
public interface Bot
        extends Account,
                Movement,
                Inspection,
                Inventory,
                Equipment,
                Interaction,
                Shortcuts,
                Combat,
                Magic,
                Shopping,
                Recalls,
                Chat,
                Advancement,
                Allegiances,
                Choices,
                Fellowships,
                RawSending,
                Trading,
                Writing,
                AutoCloseable {
    /** The world now. */
    WorldSnapshot world();

    /** What the player carries now: see {@link WorldSnapshot#inventory}. */
    default List<ClientObject> inventory() {
        return world().inventory();
    }

    /** Buying, keeping and sharing a house. */
    Houses house();

    /** Which rooms and channels the player hears. */
    ChatChannels channels();

    /** Playing chess. */
    Chess chess();

    /** Changing the character's looks. */
    Barber barber();

    /** Running an allegiance: its name, officers, bans and locks. */
    AllegianceManagement allegiance();

    /** What spells burn, and keeping enough of it. */
    Components components();

    /** What the game offers a new character. */
    CharacterCreation creation();

    /** The character's contracts. */
    Contracts contracts();

    /** The character's titles. */
    Titles titles();

    /** Who may loot whose corpse. */
    Corpses corpses();

    /** The character's age, and PK Lite. */
    Standing standing();

    /** Crafting and tinkering, at no worse a chance than is wanted. */
    Crafting crafting();

    /** What the DAT files say, whoever plays. With no DAT files it knows nothing. */
    GameTables tables();

    /** What has lately happened to each object, gone ones too. */
    History history();

    /** Counts of what has passed on the wire so far. */
    Traffic traffic();

    /**
     * Saves the latest messages, after a baseline of the world before them, as a new pcapng file
     * that {@code ispar replay} reads to the world as it is now. It needs no preparation, and works
     * after a disconnection and after {@link #close} too. The file has no password, but it does
     * have the account's name and the chat.
     *
     * @throws java.io.UncheckedIOException if the file exists already or can't be written
     */
    void saveCapture(Path file);

    /** Listens to every event of a kind from now on. {@code Event.class} gives them all. */
    <E extends Event> Subscription on(Class<E> kind, Listener<? super E> listener);

    /**
     * Listens to several kinds of event from now on, in the order in which they happen. Unlike with
     * {@code Event.class}, other kinds take no room in the listener's queue.
     */
    <E extends Event> Subscription on(Set<Class<? extends E>> kinds, Listener<? super E> listener);

    /** Listens to what happens to one object, and to its entity, from now on. */
    Subscription on(ObjectGuid guid, Listener<? super ObjectEvent> listener);

    /**
     * Waits for the first event of a kind that passes a filter, from now on. Ask for it before
     * doing what causes the event, and await it afterwards. It ends as {@code TIMED_OUT} if none
     * comes in time.
     *
     * @param filter runs as a listener does
     */
    <E extends Event> Action<E> expect(
            Class<E> kind, Predicate<? super E> filter, Duration timeout);

    /**
     * Makes an action of your own out of others. The code starts at once, on a thread of its own as
     * a listener does, and may block. Whatever it asks for on that thread is a part of the action:
     * {@link Action#cancel}, {@link Action#next} and {@link Action#instead} pass to the parts, and
     * a cancellation makes its wait throw. What it asks for after that, as in a {@code finally}, is
     * no part any more. If it fails, its unfinished parts are cancelled. Other actions may run
     * between two parts.
     *
     * <p>What the code throws comes out of {@link Action#await}; a checked exception is the cause
     * of an {@link IllegalStateException}.
     */
    <T> Action<T> action(Callable<T> code);

    /**
     * Blocks until the world meets a condition. The condition runs on the calling thread, after
     * each change and at least ten times a second.
     *
     * @return whether it was met in time
     * @throws ActionException if the thread is interrupted
     * @throws ConnectionException if the connection ends for good meanwhile
     */
    boolean waitUntil(Predicate<? super WorldSnapshot> condition, Duration timeout);

    /**
     * Blocks for a while, as {@link #waitUntil} does. Unlike {@code Thread.sleep} it follows a
     * test's clock.
     */
    void sleep(Duration time);

    /**
     * Cancels the actions that are still under way, logs off, disconnects, and gives listeners a
     * moment to finish. ACE takes about 6 seconds to log a character off; this waits at most 10.
     */
    @Override
    void close();
}
