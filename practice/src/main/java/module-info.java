import org.jspecify.annotations.NullMarked;

/** The practice world: a small server and its assets. None of it is API. */
@NullMarked
module org.ispar.practice {
    requires transitive org.ispar.protocol;
    requires transitive org.ispar.dat;
    requires org.tomlj;

    exports org.ispar.practice.assets to
            org.ispar.client,
            org.ispar.testkit;
    exports org.ispar.practice.assets.catalogue to
            org.ispar.client,
            org.ispar.testkit;
    exports org.ispar.practice.content to
            org.ispar.client,
            org.ispar.testkit;
    exports org.ispar.practice.host to
            org.ispar.client,
            org.ispar.testkit;
    exports org.ispar.practice.server to
            org.ispar.client,
            org.ispar.testkit;
    exports org.ispar.practice.stage to
            org.ispar.client,
            org.ispar.testkit;
    exports org.ispar.practice.worldfile to
            org.ispar.client,
            org.ispar.testkit;
}
