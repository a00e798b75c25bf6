package org.ispar.cli.rpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ispar.cli.io.InputLines;
import org.ispar.cli.io.Streams;
import org.ispar.commands.json.JsonValues;
import org.ispar.commands.settings.JsonDamage;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Reads requests, and sends the answer of each when it has ended. */
final class RpcServer {
    static final int MAX_LINE_LENGTH = 1 << 20;

    /** More than may run, so that a program that reads can always cancel. */
    static final int MOST_UNANSWERED = 4 * RpcMethods.MOST_RUNNING;

    private final RpcMethods methods;
    private final RpcOutput output;
    private final Streams streams;

    /** A permit for each request from when it is read until its answer is written. */
    private final Semaphore room = new Semaphore(MOST_UNANSWERED);

    private final CompletableFuture<Boolean> quit = new CompletableFuture<>();

    RpcServer(RpcMethods methods, RpcOutput output, Streams streams) {
        this.methods = methods;
        this.output = output;
        this.streams = streams;
    }

    /**
     * Runs until the input has ended and all is answered, a request quits, or the reader has gone.
     */
    void serve() {
        // On a thread of its own, since nothing can wake one that waits for standard input.
        var allAnswered =
                CompletableFuture.runAsync(
                        this::readAll, Thread.ofPlatform().name("ispar-rpc-input").daemon()::start);
        try {
            CompletableFuture.anyOf(allAnswered, quit, output.whenLost()).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
        methods.stop();
        awaitAnswers();
        if (output.whenLost().isDone()) {
            throw streams.giveUp();
        }
    }

    private void readAll() {
        var input = new InputLines(streams, MAX_LINE_LENGTH);
        try {
            for (var line = input.read(); line != null; line = input.read()) {
                if (!line.isBlank() && !take(line)) {
                    quit.complete(true);
                    return;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        awaitAnswers();
    }

    /** Gives whether to read on. */
    private boolean take(String line) {
        Object value;
        try {
            value = parse(line);
        } catch (RpcError error) {
            output.send(() -> RpcAnswer.of(error).response(null)).join();
            return true;
        }
        var requests = value instanceof List<?> batch ? batch : Collections.singletonList(value);
        room.acquireUninterruptibly(requests.size());

        var responses = requests.stream().map(this::start).toList();
        var _ =
                CompletableFuture.allOf(responses.toArray(CompletableFuture<?>[]::new))
                        .thenCompose(_ ->
                                send(
                                        responses.stream()
                                                .flatMap(response -> response.join().stream())
                                                .toList(),
                                        value instanceof List<?>))
                        .whenComplete((_, _) -> {
                            room.release(requests.size());
                            if (methods.isQuitting()) {
                                quit.complete(true);
                            }
                        });
        return !methods.isQuitting();
    }

    /** An error never quotes the line, which may hold a password. */
    private static @Nullable Object parse(String line) {
        if (line.length() > MAX_LINE_LENGTH) {
            throw new RpcError(
                    RpcError.PARSE_ERROR,
                    "The line is longer than " + MAX_LINE_LENGTH + " characters.");
        }
        Object value;
        try {
            value = JsonValues.read(line);
        } catch (JacksonException damage) {
            throw new RpcError(
                    RpcError.PARSE_ERROR,
                    "The line can't be read: "
                            + JsonDamage.of(damage)
                            + ". Send one request a line.");
        }
        if (value instanceof List<?> batch
                && (batch.isEmpty() || batch.size() > RpcMethods.MOST_RUNNING)) {
            throw new RpcError(
                    RpcError.INVALID_REQUEST,
                    "A batch has from 1 to " + RpcMethods.MOST_RUNNING + " requests.");
        }
        return value;
    }

    /** Ends with the response, or for a notification with none. */
    private CompletableFuture<Optional<Supplier<byte[]>>> start(@Nullable Object value) {
        try {
            var request = RpcRequest.of(value);
            return methods.start(request)
                    .thenApply(answer ->
                            request.isAnswered()
                                    ? Optional.of(() -> answer.response(request.id()))
                                    : Optional.empty());
        } catch (RpcError error) {
            return CompletableFuture.completedFuture(
                    Optional.of(() -> RpcAnswer.of(error).response(RpcRequest.idOf(value))));
        }
    }

    private CompletableFuture<?> send(List<Supplier<byte[]>> responses, boolean isBatch) {
        if (responses.isEmpty()) {
            return CompletableFuture.completedFuture(true);
        }
        return output.send(
                isBatch
                        ? () ->
                                responses.stream()
                                        .map(response -> new String(response.get(), UTF_8))
                                        .collect(Collectors.joining(",", "[", "]"))
                                        .getBytes(UTF_8)
                        : responses.getFirst());
    }

    private void awaitAnswers() {
        room.acquireUninterruptibly(MOST_UNANSWERED);
        room.release(MOST_UNANSWERED);
    }
}
