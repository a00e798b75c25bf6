import org.jspecify.annotations.NullMarked;

/** The practice server. None of it is API. */
@NullMarked
module org.ispar.practice {
    requires transitive org.ispar.protocol;
    requires transitive org.ispar.practice.assets;
    requires org.tomlj;

    exports org.ispar.practice.content to
            org.ispar.testkit,
            org.ispar.cli;
    exports org.ispar.practice.control to
            org.ispar.testkit;
    exports org.ispar.practice.host to
            org.ispar.cli;
    exports org.ispar.practice.server to
            org.ispar.testkit,
            org.ispar.cli;
    exports org.ispar.practice.worldfile to
            org.ispar.testkit,
            org.ispar.cli;

    provides org.ispar.core.service.PracticeProvider with
            org.ispar.practice.host.LoopbackPractice;
}
