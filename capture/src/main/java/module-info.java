import org.jspecify.annotations.NullMarked;

/** Packet captures in and out, and their replay into a world. */
@NullMarked
module org.ispar.capture {
    requires transitive org.ispar.protocol;

    exports org.ispar.capture.recording to
            org.ispar.client;
    exports org.ispar.capture.network to
            org.ispar.client;
}
