import org.jspecify.annotations.NullMarked;

/** A practice world on a stepped clock, for testing bots. */
@NullMarked
module org.ispar.testkit {
    requires transitive org.ispar.client;
    requires org.ispar.practice;
    requires org.ispar.protocol;

    exports org.ispar.testkit;
}
