package org.ispar.commands.find;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.Disconnected;
import org.ispar.client.Listener;
import org.ispar.client.runtime.ServerAddress;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.EnteredWorld;
import org.ispar.world.events.LeftWorld;
import org.ispar.world.events.ObjectAdded;
import org.ispar.world.events.ObjectAppraised;
import org.ispar.world.events.ObjectEvent;
import org.ispar.world.events.ObjectMoved;
import org.ispar.world.events.ObjectRemoved;
import org.ispar.world.events.ObjectUpdated;
import org.jspecify.annotations.Nullable;

/**
 * Saves what a bot's characters carry, a moment after each change and on logging off. The disk is
 * touched only on threads of its own, its listener's, and those that search or close.
 */
public final class InventoryKeeper {

    /** A login, a looting or a sale is many changes, and one save. */
    private static final Duration DELAY = Duration.ofSeconds(2);

    private static final Set<Class<? extends Event>> KINDS =
            Set.of(
                    EnteredWorld.class,
                    LeftWorld.class,
                    Disconnected.class,
                    ObjectAdded.class,
                    ObjectMoved.class,
                    ObjectUpdated.class,
                    ObjectAppraised.class,
                    ObjectRemoved.class);

    private final Bot bot;
    private final String server;
    private final SavedInventories saved;
    private final Consumer<String> warnings;
    private final AtomicBoolean isDue = new AtomicBoolean();

    /** The last moment with a character in the world, until its leaving has been saved. */
    private final AtomicReference<@Nullable WorldSnapshot> latest = new AtomicReference<>();

    private @Nullable SavedInventory last;

    /** A login brings an inventory piece by piece, and a save may fall in the middle of that. */
    private List<SavedItem> atLogin = List.of();

    private boolean isFailing;

    /** It saves nothing until it is started. */
    public InventoryKeeper(
            Bot bot, String server, SavedInventories saved, Consumer<String> warnings) {
        this.bot = bot;
        this.server = server;
        this.saved = saved;
        this.warnings = warnings;
    }

    /** The name under which a server's characters are saved; empty for the practice world. */
    public static Optional<String> serverOf(ConnectOptions options) {
        return options.server()
                .map(address -> ServerAddress.parse(address).toString().toLowerCase(Locale.ROOT));
    }

    /** Searches only what a bot's character carries now, where there is no keeper. */
    public static FoundItems findOn(Bot bot, List<String> words) {
        var search = new ItemSearch(words);
        var world = bot.world();
        if (world.isInWorld()) {
            search.lookIn(SavedInventory.of("", bot, world, Instant.now()));
        }
        return search.result();
    }

    /** Saves from now on. Run what it gives before the bot logs off for good. */
    public Runnable start() {
        var world = bot.world();
        var listening =
                bot.on(
                        KINDS,
                        new Listener<>() {
                            @Override
                            public void on(Event event) {
                                hear(event);
                            }

                            @Override
                            public void onMissed(long count) {
                                saveSoon();
                            }
                        });
        if (world.isInWorld()) {
            latest.compareAndSet(null, world);
            saveSoon();
        }
        return () -> {
            listening.close();
            var now = bot.world();
            finish(now.isInWorld() ? now : latest.get());
        };
    }

    /** Searches every saved character, and the one that is being played as it is now. It blocks. */
    public FoundItems find(List<String> words) {
        var world = bot.world();
        return saved.find(words, world.isInWorld() ? List.of(inventoryIn(world)) : List.of());
    }

    private void hear(Event event) {
        var world = event.world();
        if (event instanceof LeftWorld || event instanceof Disconnected) {
            finish(latest.get());
        } else if (world.isInWorld()) {
            var before = latest.getAndSet(world);
            if (before == null
                    || (event instanceof ObjectEvent about
                            && (world.isCarried(about.guid()) || before.isCarried(about.guid())))) {
                saveSoon();
            }
        }
    }

    private void saveSoon() {
        if (isDue.compareAndSet(false, true)) {
            Thread.ofVirtual()
                    .name("ispar-inventory")
                    .start(() -> {
                        LockSupport.parkNanos(DELAY.toNanos());
                        isDue.set(false);
                        saveChanges();
                    });
        }
    }

    private synchronized void saveChanges() {
        var world = latest.get();
        if (world != null) {
            var inventory = inventoryIn(world);
            if (last == null || isFailing || !last.items().equals(inventory.items())) {
                save(inventory);
            }
        }
    }

    /** Saves even if nothing has changed, for the time at which it was seen. */
    private synchronized void finish(@Nullable WorldSnapshot world) {
        if (world != null) {
            save(inventoryIn(world));
        }
        latest.set(null);
        last = null;
    }

    private synchronized SavedInventory inventoryIn(WorldSnapshot world) {
        var now = SavedInventory.of(server, bot, world, Instant.now());
        var earlier = earlierItems(now.owner());
        if (last == null) {
            atLogin = earlier;
        }
        var own = now.recalling(earlier).recalling(atLogin);
        return own.items().stream().allMatch(SavedItem::isAppraised)
                ? own
                : own.recalling(saved.passedOn(server));
    }

    private List<SavedItem> earlierItems(ItemOwner owner) {
        return last != null && last.owner().is(owner) ? last.items() : saved.itemsOf(owner);
    }

    private void save(SavedInventory inventory) {
        var owner = inventory.owner();
        var held = inventory.items().stream().map(SavedItem::identity).collect(Collectors.toSet());
        var gone =
                earlierItems(owner).stream()
                        .filter(item -> item.isAppraised() && !held.contains(item.identity()))
                        .toList();
        try {
            saved.save(inventory);
            if (!gone.isEmpty()) {
                saved.passOn(new SavedInventory(owner, inventory.seen(), gone));
            }
            isFailing = false;
        } catch (IOException e) {
            if (!isFailing) {
                warnings.accept(
                        "what "
                                + owner.character()
                                + " carries can't be saved in "
                                + saved.fileOf(owner)
                                + ": "
                                + (e instanceof FileSystemException ? e.toString() : e.getMessage())
                                + ".");
            }
            isFailing = true;
        }
        last = inventory;
    }
}
