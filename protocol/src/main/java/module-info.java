import org.jspecify.annotations.NullMarked;

/** The game's wire protocol. None of it is API: it is exported to Ispar's own modules only. */
@NullMarked
module org.ispar.protocol {
    requires transitive org.ispar.core;

    exports org.ispar.protocol.packet to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.window;
    exports org.ispar.protocol.transport to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.testkit,
            org.ispar.cli;

    // Those with enumerations of their own are also exported to core, which lists the constants.
    exports org.ispar.protocol.message to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.protocol.message.admin to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.allegiance to
            org.ispar.core,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.appraisal to
            org.ispar.core,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.cli;
    exports org.ispar.protocol.message.book to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.chat to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.protocol.message.chess to
            org.ispar.core,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.combat to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.effect to
            org.ispar.core,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.fellowship to
            org.ispar.core,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.house to
            org.ispar.core,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.inventory to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.login to
            org.ispar.window,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.magic to
            org.ispar.core,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.movement to
            org.ispar.core,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.object to
            org.ispar.cli,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.window;
    exports org.ispar.protocol.message.patch to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.player to
            org.ispar.core,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.property to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.social to
            org.ispar.core,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.trade to
            org.ispar.core,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
    exports org.ispar.protocol.message.vendor to
            org.ispar.cli,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands;
}
