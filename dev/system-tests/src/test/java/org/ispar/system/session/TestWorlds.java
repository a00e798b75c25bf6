package org.ispar.system.session;

import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.testkit.stepped.SteppedWorld;

final class TestWorlds {
    private static final WorldDefinition BUILT_IN = WorldFile.builtIn();

    private TestWorlds() {}

    static SteppedWorld withoutDats(ServerOptions options) {
        return SteppedWorld.of(BUILT_IN, options, false);
    }

    static SteppedWorld withDats() {
        return SteppedWorld.of(BUILT_IN, ServerOptions.DEFAULT, true);
    }
}
