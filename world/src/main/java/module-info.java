import org.jspecify.annotations.NullMarked;

/** The live model of the game's world: what is there, where it is, and what happens to it. */
@NullMarked
@SuppressWarnings({
    "module", "exports"
}) // Our own modules are built later, and require what they use.
module org.ispar.world {
    requires static transitive org.jspecify;
    requires transitive org.ispar.core;
    requires org.ispar.protocol;
    requires org.ispar.dat;
    requires com.github.benmanes.caffeine;
    requires io.vavr;
    requires it.unimi.dsi.fastutil.core;

    exports org.ispar.world;
    exports org.ispar.world.entities;
    exports org.ispar.world.events;
    exports org.ispar.world.history;
    exports org.ispar.world.objects;
    exports org.ispar.world.player;
    exports org.ispar.world.model to
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window,
            org.ispar.cli;
    exports org.ispar.world.objects.table to
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.cli;
    exports org.ispar.world.player.allegiance to
            org.ispar.client;
    exports org.ispar.world.player.house to
            org.ispar.client;
    exports org.ispar.world.player.chess to
            org.ispar.client;
    exports org.ispar.world.player.barber to
            org.ispar.client;
    exports org.ispar.world.player.squelches to
            org.ispar.client;
    exports org.ispar.world.player.components to
            org.ispar.client;
    exports org.ispar.world.player.confirmations to
            org.ispar.client;
    exports org.ispar.world.player.stats to
            org.ispar.capture,
            org.ispar.client,
            org.ispar.window;
    exports org.ispar.world.retelling to
            org.ispar.capture;
    exports org.ispar.world.store to
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.testkit;
    exports org.ispar.world.collision to
            org.ispar.client,
            org.ispar.window;
    exports org.ispar.world.motion to
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window;
    exports org.ispar.world.runtime to
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window;
    exports org.ispar.world.runtime.content to
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window;
    exports org.ispar.world.runtime.ports to
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window;
    exports org.ispar.world.runtime.view to
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window;
}
