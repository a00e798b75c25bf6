package org.ispar.window.panels.base;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * Asks the player before what can't be undone. There is one question at a time, which the
 * confirmation panel shows; a later one takes its place, as a no.
 */
public final class Cautions {
    /**
     * A question that waits for the player.
     *
     * @param verb the label of the button that means yes
     */
    public record Caution(String question, String verb, Runnable yes) {}

    /** Of the things at risk, so many are named. */
    private static final int MAX_NAMED = 6;

    private final PanelActions actions;
    private @Nullable Caution open;

    /** The deals that wait for their appraisals. */
    private final Set<Runnable> examining = new HashSet<>();

    Cautions(PanelActions actions) {
        this.actions = actions;
    }

    /** Always asks: {@code ask("Abandon the house?", "Abandon", …)}. */
    public void ask(String question, String verb, Runnable yes) {
        open = new Caution(question, verb, yes);
        actions.changed();
    }

    /**
     * For selling, salvaging or giving: asks if any of the things is worn, tinkered, inscribed,
     * retained or rare, and otherwise goes ahead. Only an appraisal tells some of that, so it may
     * take a moment.
     */
    public void beforeLosing(String verb, List<ClientObject> things, Runnable yes) {
        var bot = actions.bot().filter(Bot::isConnected).orElse(null);
        if (bot == null) {
            yes.run();
            return;
        }
        var world = bot.world();
        var all = things.stream().flatMap(thing -> withContents(world, thing)).toList();
        if (all.stream().noneMatch(Risks::needsAppraisal)) {
            askIfAny(verb, all.stream().map(Risks::ofLosing).toList(), yes);
            return;
        }
        var risks = all.stream().map(thing -> appraisedRisk(bot, thing)).toList();
        examining.add(yes);
        var _ =
                CompletableFuture.allOf(risks.toArray(CompletableFuture<?>[]::new))
                        .thenRun(() ->
                                actions.post(() -> {
                                    if (examining.remove(yes)) {
                                        askIfAny(
                                                verb,
                                                risks.stream()
                                                        .map(CompletableFuture::join)
                                                        .toList(),
                                                yes);
                                    }
                                }));
    }

    /** As {@link #beforeLosing}, and first asks if bags among the things may overflow. */
    public void beforeSalvaging(List<ClientObject> things, Runnable yes) {
        Runnable next = () -> beforeLosing("Salvage", things, yes);
        Risks.ofCombining(things)
                .ifPresentOrElse(risk -> ask(risk + " Salvage anyway?", "Salvage", next), next);
    }

    /** Asks if using the thing changes the character for good, and otherwise goes ahead. */
    public void beforeUsing(ClientObject thing, Runnable yes) {
        Risks.ofUsing(thing).ifPresentOrElse(question -> ask(question, "Use it", yes), yes);
    }

    /** Asks if the tool may destroy its target, and otherwise goes ahead. */
    public void beforeUsingOn(
            WorldSnapshot world, ClientObject tool, ClientObject target, Runnable yes) {
        Risks.ofUsingOn(world, tool, target)
                .ifPresentOrElse(question -> ask(question, "Use it", yes), yes);
    }

    /** Whether a tool is of a kind that can destroy its target. */
    public static boolean mayDestroy(ClientObject tool) {
        return Risks.mayDestroy(tool);
    }

    public Optional<Caution> open() {
        return Optional.ofNullable(open);
    }

    /** An answer to a question that is no longer the open one counts for nothing. */
    public void answer(Caution caution, boolean yes) {
        if (caution.equals(open)) {
            open = null;
            if (yes) {
                caution.yes().run();
            }
        }
    }

    /** Drops what waits for its appraisals, and says whether anything did. */
    public boolean cancelExamining() {
        boolean hadAny = !examining.isEmpty();
        examining.clear();
        return hadAny;
    }

    void forget() {
        open = null;
        examining.clear();
    }

    private void askIfAny(String verb, List<Optional<String>> risks, Runnable yes) {
        var found = risks.stream().flatMap(Optional::stream).toList();
        if (found.isEmpty()) {
            yes.run();
            return;
        }
        var named = String.join("\n", found.subList(0, Math.min(found.size(), MAX_NAMED)));
        var rest = found.size() > MAX_NAMED ? "\nAnd " + (found.size() - MAX_NAMED) + " more." : "";
        ask(named + rest + "\n" + verb + " anyway?", verb, yes);
    }

    private static CompletableFuture<Optional<String>> appraisedRisk(Bot bot, ClientObject thing) {
        if (!Risks.needsAppraisal(thing)) {
            return CompletableFuture.completedFuture(Risks.ofLosing(thing));
        }
        return bot.appraise(thing)
                .toFuture()
                .thenApply(Risks::ofLosing)
                .exceptionally(_ -> Optional.of(thing.name() + " could not be examined."));
    }

    private static Stream<ClientObject> withContents(WorldSnapshot world, ClientObject thing) {
        return Stream.concat(
                Stream.of(world.object(thing.guid()).orElse(thing)),
                world.contents(thing.guid()).items().stream());
    }
}
