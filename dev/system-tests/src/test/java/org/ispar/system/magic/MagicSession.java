package org.ispar.system.magic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Path;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.Bot;
import org.ispar.client.Spell;
import org.ispar.system.recorded.PlayedSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A recorded session on ACE, with the {@link MadeUpMagic} that ACE had. */
abstract class MagicSession {
    @TempDir static Path dats;

    final PlayedSession ace;
    final Bot bot;

    MagicSession(String recording) {
        ace = new PlayedSession(recording, options -> options.withDats(dats));
        bot = ace.next();
    }

    @BeforeAll
    static void writeTheTables() throws IOException {
        MadeUpMagic.write(dats);
    }

    @AfterEach
    void close() {
        ace.close();
    }

    Spell spell(String name) {
        return bot.spell(name).orElseThrow();
    }

    void enterAgain() {
        ace.next().logOff().await();
        ace.next().enter(bot.characters().getFirst()).await();
        ace.next();
    }

    static String failure(Reason reason, Action<?> action) {
        var failure = catchThrowableOfType(ActionException.class, action::await);
        assertThat(failure).as("the failure").isNotNull();
        assertThat(failure.reason()).as(failure.getMessage()).isEqualTo(reason);
        return failure.getMessage();
    }
}
