package org.ispar.commands.news;

import java.util.List;
import java.util.Locale;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.Tone;
import org.ispar.world.events.ContractChanged;
import org.ispar.world.events.Salvaged;
import org.ispar.world.events.StormChanged;

/** The news of contracts, storms and salvaging. The server tells of a new title itself. */
final class QuestNews {
    static final List<Wording<?>> WORDINGS =
            List.of(
                    new Wording<>("contract", ContractChanged.class, QuestNews::of),
                    new Wording<>("portalStorm", StormChanged.class, QuestNews::of),
                    new Wording<>("salvaged", Salvaged.class, QuestNews::of));

    private QuestNews() {}

    private static NewsBody of(ContractChanged change) {
        var text =
                change.after().isEmpty()
                        ? "You give up a contract."
                        : change.before().isEmpty()
                                ? "You have a new contract: see contracts."
                                : "A contract has changed: see contracts.";
        return NewsBody.sentence(Tone.GOOD, text)
                .with(json -> {
                    json.writeNumberProperty("id", change.id().value());
                    change.after()
                            .ifPresent(contract ->
                                    json.writeStringProperty("stage", Names.key(contract.stage())));
                });
    }

    private static NewsBody of(StormChanged change) {
        var text =
                switch (change.level()) {
                    case CALM -> "The portal storm has passed.";
                    case BREWING -> "This place is crowded, and a portal storm is gathering.";
                    case IMMINENT -> "A portal storm is about to break. Leave, or be carried off.";
                    case STRUCK -> "A portal storm carries you off.";
                };
        return NewsBody.sentence(Tone.MAGIC, text)
                .with(json -> json.writeStringProperty("level", Names.key(change.level())));
    }

    private static NewsBody of(Salvaged gain) {
        return NewsBody.sentence(
                        Tone.GOOD,
                        String.format(
                                Locale.ROOT,
                                "You get %d %s, of workmanship %.2f.",
                                gain.units(),
                                Names.of(gain.material()),
                                gain.workmanship()))
                .with(json ->
                        json.writeStringProperty("material", Names.key(gain.material()))
                                .writeNumberProperty("units", gain.units())
                                .writeNumberProperty("workmanship", gain.workmanship()));
    }
}
