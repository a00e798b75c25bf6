import org.jspecify.annotations.NullMarked;

/** The API that bots use: connect, read the world, act. */
@NullMarked
@SuppressWarnings("exports") // What only our own modules see names types of the modules below.
module org.ispar.client {
    requires transitive org.ispar.core;
    requires transitive org.ispar.world;
    requires org.ispar.capture;
    requires org.ispar.dat;
    requires org.ispar.protocol;

    exports org.ispar.client;
    exports org.ispar.client.abilities;
    exports org.ispar.client.bot to
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window,
            org.ispar.cli;
    exports org.ispar.client.home to
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window,
            org.ispar.cli;
    exports org.ispar.client.loop to
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window;
    exports org.ispar.client.action to
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.cli,
            org.ispar.window;
    exports org.ispar.client.gamefiles to
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window,
            org.ispar.cli;
    exports org.ispar.client.launch to
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.cli;
    exports org.ispar.client.movement to
            org.ispar.cli;
    exports org.ispar.client.runtime to
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window,
            org.ispar.cli;
    exports org.ispar.client.session to
            org.ispar.commands,
            org.ispar.testkit,
            org.ispar.window,
            org.ispar.cli;

    uses org.ispar.core.service.PracticeProvider;
}
