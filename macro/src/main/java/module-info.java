import org.jspecify.annotations.NullMarked;

/** Loot profiles, routes and the hunter. It uses only the API that every bot has. */
@NullMarked
module org.ispar.macro {
    requires transitive org.ispar.client;
    requires org.tomlj;

    exports org.ispar.macro;
    exports org.ispar.macro.hunt;
    exports org.ispar.macro.loot;
    exports org.ispar.macro.route;
}
