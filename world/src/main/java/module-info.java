import org.jspecify.annotations.NullMarked;

/** The live model of the game's world: what is there, where it is, and what happens to it. */
@NullMarked
module org.ispar.world {
    requires static transitive org.jspecify;
    requires transitive org.ispar.core;
    requires org.ispar.protocol;
    requires io.vavr;
    requires it.unimi.dsi.fastutil.core;

    exports org.ispar.world;
    exports org.ispar.world.entities;
    exports org.ispar.world.objects;
}
