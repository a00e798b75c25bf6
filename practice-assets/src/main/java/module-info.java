import org.jspecify.annotations.NullMarked;

/** The practice world's models, textures, sounds and land, built as DAT files. None is API. */
@NullMarked
module org.ispar.practice.assets {
    requires transitive org.ispar.dat;

    exports org.ispar.practice.assets to
            org.ispar.practice,
            org.ispar.testkit,
            org.ispar.cli;
    exports org.ispar.practice.assets.catalogue to
            org.ispar.practice,
            org.ispar.testkit;
}
