import org.jspecify.annotations.NullMarked;

/** The game's wire protocol. None of it is API: it is exported to Ispar's own modules only. */
@NullMarked
module org.ispar.protocol {
    requires transitive org.ispar.core;

    exports org.ispar.protocol.packet to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client;
    exports org.ispar.protocol.transport to
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice,
            org.ispar.client;
}
