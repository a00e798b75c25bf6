import org.jspecify.annotations.NullMarked;

/** The text commands and plugins that console and window share. */
@NullMarked
module org.ispar.commands {
    requires transitive org.ispar.core;
    requires transitive org.ispar.world;
    requires transitive org.ispar.client;
    requires java.compiler;
    requires org.ispar.protocol;
    requires tools.jackson.core;

    exports org.ispar.commands.plugin;

    uses org.ispar.commands.plugin.Plugin;
}
