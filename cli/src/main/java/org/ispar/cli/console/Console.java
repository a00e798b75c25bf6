package org.ispar.cli.console;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ispar.cli.io.Streams;
import org.ispar.client.ActionException;
import org.ispar.client.Listener;
import org.ispar.client.bot.LiveBot;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.news.News;
import org.ispar.world.Event;
import tools.jackson.core.JsonGenerator;

/** Reads lines and answers them, and prints events in between. */
final class Console implements Listener<Event> {
    private final LiveBot bot;
    private final Interpreter interpreter;
    private final ConsoleIo io;
    private final Streams streams;
    private final boolean json;
    private volatile boolean allWorked = true;

    Console(LiveBot bot, Interpreter interpreter, ConsoleIo io, Streams streams, boolean json) {
        this.bot = bot;
        this.interpreter = interpreter;
        this.io = io;
        this.streams = streams;
        this.json = json;
    }

    /**
     * Runs until the input ends, {@code quit} is typed or the thread is interrupted. Returns
     * whether every command worked.
     *
     * @param outcomes is told each, with the time since the one before it
     */
    boolean run(BiConsumer<Outcome, Duration> outcomes) throws IOException {
        var lastNanos = new AtomicLong(System.nanoTime());
        var lines =
                new LineRunner(
                        bot,
                        interpreter,
                        io instanceof PipeIo,
                        outcome -> {
                            long now = System.nanoTime();
                            outcomes.accept(
                                    outcome, Duration.ofNanos(now - lastNanos.getAndSet(now)));
                            answer(outcome);
                        });
        try {
            while (!interpreter.isQuitting() && !Thread.currentThread().isInterrupted()) {
                var line = io.read();
                if (line == null) {
                    break;
                }
                if (!Interpreter.isSilent(line)) {
                    lines.run(line);
                }
            }
            lines.finish();
        } catch (ActionException _) {
            // Only an interrupt gets here: a command's own failure is its outcome.
        }
        return allWorked;
    }

    @Override
    public void on(Event event) {
        News.of(event).ifPresent(this::tell);
    }

    @Override
    public void onMissed(long count) {
        tell(News.missed(count));
    }

    void tell(News news) {
        if (json) {
            print(news::writeProperties);
        } else {
            io.show(news.text());
        }
    }

    private void answer(Outcome outcome) {
        // The events that a command caused are printed before its result.
        bot.letCatchUp(this);
        if (json) {
            print(outcome::writeProperties);
        } else if (outcome instanceof Outcome.Failed failed && io instanceof PipeIo) {
            streams.errorOfLines(failed.command() + ": " + failed.error());
        } else {
            io.show(outcome.text());
        }
        if (outcome instanceof Outcome.Failed) {
            allWorked = false;
        }
    }

    private void print(Consumer<JsonGenerator> properties) {
        io.print(
                JsonLines.text(object -> {
                    properties.accept(object.writeStartObject());
                    object.writeEndObject();
                }));
    }
}
