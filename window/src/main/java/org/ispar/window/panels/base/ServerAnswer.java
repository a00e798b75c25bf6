package org.ispar.window.panels.base;

import static org.ispar.window.panels.view.Views.remark;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.client.action.Task;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * What the server tells only when it is asked. It is asked when a panel first needs it, and again
 * once that is out of date.
 */
public final class ServerAnswer<T> {
    private final PanelActions actions;
    private final Function<Bot, Action<T>> question;
    private ObjectGuid character = ObjectGuid.NONE;
    private boolean isStale;
    private @Nullable T answer;
    private String whyNone = "";

    public ServerAnswer(PanelActions actions, Function<Bot, Action<T>> question) {
        this.actions = actions;
        this.question = question;
    }

    /** The latest answer for this character. */
    public Optional<T> get(WorldSnapshot world) {
        if (!world.player().guid().equals(character)) {
            character = world.player().guid();
            answer = null;
            isStale = true;
        }
        if (isStale) {
            ask();
        }
        return Optional.ofNullable(answer);
    }

    /** A view of the answer or, with none, the reason in its place. */
    public View view(WorldSnapshot world, Function<T, View> shown) {
        return get(world).map(shown).orElseGet(() -> remark(whyNone));
    }

    public String whyNone() {
        return whyNone;
    }

    /** The old answer stays in view until the new one comes. */
    public void refresh() {
        isStale = true;
    }

    /** Does something that changes the answer, and then asks again. */
    public void change(Function<Bot, Action<?>> change) {
        actions.ask(bot -> change.apply(bot), _ -> refresh());
    }

    private void ask() {
        var bot = actions.bot().filter(Bot::isConnected).orElse(null);
        if (bot == null) {
            whyNone = "The server can't be asked.";
            return;
        }
        isStale = false;
        whyNone = "Asking the server…";
        var asker = character;
        var _ =
                question.apply(bot)
                        .toFuture()
                        .whenComplete((result, failure) ->
                                actions.post(() -> {
                                    if (asker.equals(character)) {
                                        answer = result;
                                        whyNone = failure == null ? "" : reasonOf(failure);
                                    }
                                }));
    }

    private static String reasonOf(Throwable failure) {
        var cause = Task.causeOf(failure);
        return Formats.sentence(Objects.requireNonNullElse(cause.getMessage(), "No answer came."));
    }
}
