import org.jspecify.annotations.NullMarked;

/** Packet captures in and out, and their replay into a world. */
@NullMarked
@SuppressWarnings({
    "module", "exports"
}) // Our own modules are built later, and require what they use.
module org.ispar.capture {
    requires transitive org.ispar.world;
    requires org.ispar.protocol;
    requires org.ispar.dat;
    requires it.unimi.dsi.fastutil.core;
    requires org.apache.commons.compress;
    requires org.tukaani.xz;

    exports org.ispar.capture;
    exports org.ispar.capture.file to
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.capture.flight to
            org.ispar.client,
            org.ispar.window;
    exports org.ispar.capture.network to
            org.ispar.client,
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.capture.recording to
            org.ispar.client;
    exports org.ispar.capture.replay to
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.capture.session to
            org.ispar.cli;
}
