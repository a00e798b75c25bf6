package org.ispar.cli.rpc;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.ispar.client.Action;
import org.ispar.client.action.Failures;
import org.ispar.client.action.PendingAction;
import org.ispar.client.action.Task;
import org.ispar.client.bot.LiveBot;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;

/** Does what requests ask for: the console's commands, subscribing and cancelling. */
final class RpcMethods {
    static final int MOST_RUNNING = 1024;

    /** How long a command may compute, or a plugin's sleep, before later requests overtake it. */
    private static final Duration TO_GET_UNDER_WAY = Duration.ofSeconds(1);

    private final LiveBot bot;
    private final Interpreter interpreter;
    private final EventFeed events;
    private final Map<Action<Outcome>, RpcRequest> running = new ConcurrentHashMap<>();
    private boolean isStopped;

    RpcMethods(LiveBot bot, Interpreter interpreter, EventFeed events) {
        this.bot = bot;
        this.interpreter = interpreter;
        this.events = events;
    }

    /**
     * Returns once the request is under way, so that actions queue in the order of their requests.
     */
    CompletableFuture<RpcAnswer> start(RpcRequest request) {
        try {
            return switch (request.method()) {
                case "subscribe" -> result(events.change(request.words(), true));
                case "unsubscribe" -> result(events.change(request.words(), false));
                case "$/cancelRequest" -> result(cancel(request));
                default -> run(request);
            };
        } catch (RpcError error) {
            return CompletableFuture.completedFuture(RpcAnswer.of(error));
        }
    }

    boolean isQuitting() {
        return interpreter.isQuitting();
    }

    /** Cancels what is running, and whatever is still asked for. */
    synchronized void stop() {
        isStopped = true;
        running.keySet().forEach(Action::cancel);
    }

    private static CompletableFuture<RpcAnswer> result(Object value) {
        return CompletableFuture.completedFuture(RpcAnswer.result(value));
    }

    /** Gives whether there was one to cancel. It may have ended just before. */
    private boolean cancel(RpcRequest request) {
        var id = RpcRequest.idOf(request.params());
        if (id == null) {
            throw new RpcError(
                    RpcError.INVALID_PARAMS,
                    "params must be {\"id\": ...}, with the id of a request.");
        }
        var matches =
                running.entrySet().stream()
                        .filter(each -> id.equals(each.getValue().id()) && !each.getKey().isDone())
                        .toList();
        matches.forEach(each -> each.getKey().cancel());
        return !matches.isEmpty();
    }

    private synchronized CompletableFuture<RpcAnswer> run(RpcRequest request) {
        var words = request.words();
        var line = Interpreter.lineOf(request.method(), words);
        if (isStopped || running.size() >= MOST_RUNNING) {
            return CompletableFuture.completedFuture(
                    RpcAnswer.of(
                            Interpreter.failure(
                                    line,
                                    isStopped
                                            ? Failures.cancelled("Ispar is logging off.")
                                            : Failures.impossible(
                                                    MOST_RUNNING
                                                            + " requests are unfinished already. Wait for some of them."))));
        }
        var command =
                (PendingAction<Outcome>) bot.action(() -> interpreter.run(request.method(), words));
        var ended =
                command.toFuture()
                        .handle((outcome, failure) ->
                                RpcAnswer.of(
                                        failure == null
                                                ? outcome
                                                : Interpreter.failure(
                                                        line, Task.causeOf(failure))));
        if (!command.whenUnderWay()
                .completeOnTimeout(true, TO_GET_UNDER_WAY.toMillis(), TimeUnit.MILLISECONDS)
                .join()) {
            return CompletableFuture.completedFuture(ended.join());
        }
        running.put(command, request);
        return ended.thenApplyAsync(
                answer -> {
                    running.remove(command);
                    // The events that a command caused are sent before its answer.
                    bot.letCatchUp(events);
                    return answer;
                },
                Thread::startVirtualThread);
    }
}
