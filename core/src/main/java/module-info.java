import org.jspecify.annotations.NullMarked;

/** The values that every other module speaks in. */
@NullMarked
module org.ispar.core {
    requires static transitive org.jspecify;

    exports org.ispar.core.files to
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.core.identity;
    exports org.ispar.core.mapping to
            org.ispar.world,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.testkit;
    exports org.ispar.core.service to
            org.ispar.practice,
            org.ispar.client;
    exports org.ispar.core.space;
    exports org.ispar.core.terms;
    exports org.ispar.core.value;
    exports org.ispar.core.wire to
            org.ispar.protocol,
            org.ispar.dat,
            org.ispar.world,
            org.ispar.capture,
            org.ispar.practice.assets,
            org.ispar.practice,
            org.ispar.client,
            org.ispar.commands,
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.core.wire.layout to
            org.ispar.protocol,
            org.ispar.dat;
    exports org.ispar.core.wire.terms to
            org.ispar.protocol,
            org.ispar.world,
            org.ispar.practice,
            org.ispar.client;
}
