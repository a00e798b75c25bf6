package org.ispar.client.runtime;

import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.loop.Loop;
import org.ispar.client.session.Session;
import org.ispar.core.mapping.ContentMap;
import org.ispar.world.model.WorldSetup;
import org.ispar.world.runtime.EntitySetup;
import org.jspecify.annotations.Nullable;

/** Sets up a live session's world, so that its landblocks and models are read off the loop. */
record LiveWorldSource(
        Loop loop,
        @Nullable GameFiles files,
        Supplier<ContentMap> content,
        UnaryOperator<EntitySetup> attach,
        boolean keepsHistory)
        implements Session.WorldSource {
    @Override
    public WorldSetup setup(Executor worldTurns) {
        var setup =
                WorldSetup.forClient()
                        .with(EntitySetup.forClient().with(content))
                        .withHistory(keepsHistory ? WorldSetup.DEFAULT_HISTORY_BYTES : 0);
        if (files == null) {
            return setup.with(attach.apply(setup.entities()));
        }
        return setup.with(files.formulas())
                .with(
                        attach.apply(
                                setup.entities()
                                        .withDats(files.content(), loop.background(), worldTurns)));
    }
}
