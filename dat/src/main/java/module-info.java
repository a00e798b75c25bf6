import org.jspecify.annotations.NullMarked;

/** The game's DAT files, and what follows from them with no GL. None of it is API. */
@NullMarked
@SuppressWarnings("module") // The modules that it is exported to are built later.
module org.ispar.dat {
    requires transitive org.ispar.core;
    requires com.github.benmanes.caffeine;
    requires java.desktop;

    exports org.ispar.dat to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window,
            org.ispar.cli;
    exports org.ispar.dat.appearance to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window;
    exports org.ispar.dat.container to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window,
            org.ispar.cli;
    exports org.ispar.dat.icon to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window,
            org.ispar.cli;
    exports org.ispar.dat.image to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window,
            org.ispar.cli;
    exports org.ispar.dat.pose to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window;
    exports org.ispar.dat.record to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.dat.record.animation to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window;
    exports org.ispar.dat.record.clothing to
            org.ispar.window,
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.dat.record.creation to
            org.ispar.window,
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.dat.record.effect to
            org.ispar.core,
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window;
    exports org.ispar.dat.record.geometry to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window;
    exports org.ispar.dat.record.interior to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window;
    exports org.ispar.dat.record.land to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window;
    exports org.ispar.dat.record.magic to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window,
            org.ispar.cli;
    exports org.ispar.dat.record.table to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.dat.record.texture to
            org.ispar.core,
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window,
            org.ispar.cli;
    exports org.ispar.dat.rooms to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window;
    exports org.ispar.dat.verify to
            org.ispar.cli;
    exports org.ispar.dat.terrain to
            org.ispar.world,
            org.ispar.practice.assets,
            org.ispar.capture,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window,
            org.ispar.cli;
}
