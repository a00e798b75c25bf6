import org.jspecify.annotations.NullMarked;

/** The text commands and plugins that console and window share. */
@NullMarked
@SuppressWarnings("exports") // What only our own modules see names types of the modules below.
module org.ispar.commands {
    requires transitive org.ispar.core;
    requires transitive org.ispar.world;
    requires transitive org.ispar.client;
    requires transitive org.ispar.macro;
    requires java.compiler;
    requires org.ispar.protocol;
    requires tools.jackson.core;

    exports org.ispar.commands.plugin;
    exports org.ispar.commands.appraisal to
            org.ispar.window;
    exports org.ispar.commands.builtin to
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.commands.find to
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.commands.hosting to
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.commands.hunting to
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.commands.json to
            org.ispar.cli;
    exports org.ispar.commands.line to
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.commands.news to
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.commands.settings to
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.commands.source to
            org.ispar.cli;
    exports org.ispar.commands.text to
            org.ispar.cli,
            org.ispar.window;

    uses org.ispar.commands.plugin.Plugin;
}
