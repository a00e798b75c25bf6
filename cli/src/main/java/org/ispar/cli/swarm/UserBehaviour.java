package org.ispar.cli.swarm;

import java.util.List;
import org.ispar.commands.source.BotProgram;

/** A user's own bot. */
record UserBehaviour(BotProgram program) implements Behaviour {
    @Override
    public void play(int number) throws Exception {
        program.run(List.of());
    }

    @Override
    public String describe(Exception failure) {
        return program.describe(failure);
    }
}
