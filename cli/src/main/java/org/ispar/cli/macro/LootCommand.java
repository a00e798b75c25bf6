package org.ispar.cli.macro;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Streams;
import org.ispar.client.GameTables;
import org.ispar.commands.hunting.MacroFiles;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.text.Plural;
import org.ispar.commands.text.SafeText;
import org.ispar.macro.loot.LootAction;
import org.ispar.macro.loot.LootProfile;
import org.ispar.macro.loot.LootRule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;

/** {@code ispar loot}. */
@Command(
        description =
                "Check VTank loot profiles and list their rules, or try them on all that a character carried or appraised in a capture.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar loot mine.utl",
            "  ispar loot old.utl new.utl --capture last-night.pcapng --dats ac"
        })
public final class LootCommand implements Callable<Integer> {
    private static final int MOST_WARNINGS = 5;

    private final Streams streams;

    @Parameters(paramLabel = "PROFILE.utl", arity = "1..*", description = "The profiles.")
    List<Path> files = List.of();

    @Option(
            names = "--capture",
            paramLabel = "FILE",
            description = "Judge the things of this capture.")
    @Nullable Path capture;

    @Option(
            names = "--dats",
            paramLabel = "DIR",
            description = "The game's DAT files, for spells' names, colours and skills.")
    @Nullable Path dats;

    @Option(
            names = "--json",
            description = "A line of JSON for each rule, or for each profile and thing.")
    boolean json;

    public LootCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        var profiles = new LinkedHashMap<Path, LootProfile>();
        int exit = 0;
        for (var file : files) {
            try {
                var profile = MacroFiles.read(file, LootProfile::read);
                profile.warnings().forEach(streams::warn);
                profiles.put(file, profile);
            } catch (CommandException e) {
                streams.error(String.valueOf(e.getMessage()));
                exit = 1;
            }
        }
        var lines = new JsonLines(streams.out());
        if (capture == null) {
            profiles.forEach(
                    (file, profile) -> list(String.valueOf(file.getFileName()), profile, lines));
        } else if (!profiles.isEmpty()) {
            var tables = tables();
            var things = CapturedThings.in(capture, dats, streams::warn);
            profiles.forEach((file, profile) ->
                    judge(String.valueOf(file.getFileName()), profile, things, tables, lines));
        }
        lines.flush();
        return exit;
    }

    private GameTables tables() {
        try {
            return dats == null ? GameTables.none() : GameTables.open(dats);
        } catch (IllegalArgumentException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }

    private void list(String name, LootProfile profile, JsonLines lines) {
        if (!json) {
            print(
                    "%s: %s, %d of them enabled"
                            .formatted(
                                    name,
                                    Plural.of(profile.rules().size(), "rule"),
                                    profile.rules().stream().filter(LootRule::isEnabled).count()));
        }
        for (var rule : profile.rules()) {
            if (json) {
                lines.line(line -> {
                    writeRule(line.writeStringProperty("profile", name), rule.action(), rule);
                    line.writeBooleanProperty("enabled", rule.isEnabled())
                            .writeArrayPropertyStart("conditions");
                    rule.conditions().forEach(line::writeString);
                    line.writeEndArray();
                });
            } else {
                print(
                        "%5d  %s%s: %s %s"
                                .formatted(
                                        rule.index(),
                                        rule.isEnabled() ? "" : "(disabled) ",
                                        rule.name(),
                                        rule.actionInWords(),
                                        rule.conditions().isEmpty()
                                                ? "anything"
                                                : "if "
                                                        + String.join(
                                                                ", and ", rule.conditions())));
            }
        }
    }

    private void judge(
            String name,
            LootProfile profile,
            List<CapturedThings.Seen> things,
            GameTables tables,
            JsonLines lines) {
        var warnings = new LinkedHashSet<String>();
        var counts = new EnumMap<LootAction, Integer>(LootAction.class);
        for (var seen : things) {
            var thing = seen.thing();
            var verdict = profile.judge(seen.world(), tables, thing);
            boolean needsAppraisal = profile.needsAppraisal(seen.world(), tables, thing);
            warnings.addAll(verdict.warnings());
            counts.merge(verdict.action(), 1, Integer::sum);
            if (json) {
                lines.line(line -> {
                    line.writeStringProperty("profile", name)
                            .writeStringProperty("guid", thing.guid().toString())
                            .writeStringProperty("name", thing.name());
                    writeRule(line, verdict.action(), verdict.rule().orElse(null));
                    line.writeBooleanProperty("certain", verdict.warnings().isEmpty())
                            .writeBooleanProperty("needsAppraisal", needsAppraisal)
                            .writeBooleanProperty("appraised", thing.appraisal().isPresent());
                });
            } else {
                print(
                        "%s  %s  %s: %s%s"
                                .formatted(
                                        name,
                                        thing.guid(),
                                        thing.displayName(),
                                        verdict,
                                        needsAppraisal && thing.appraisal().isEmpty()
                                                ? " (a guess: it was never appraised)"
                                                : verdict.warnings().isEmpty()
                                                        ? ""
                                                        : " (a guess: an earlier rule was passed over)"));
            }
        }
        lines.flush();
        if (!json) {
            print(
                    name
                            + ": "
                            + Plural.of(things.size(), "thing")
                            + counts.entrySet().stream()
                                    .map(count ->
                                            ", "
                                                    + count.getValue()
                                                    + " "
                                                    + count.getKey()
                                                            .name()
                                                            .toLowerCase(Locale.ROOT)
                                                            .replace('_', ' '))
                                    .collect(Collectors.joining()));
        }
        warnings.stream()
                .limit(MOST_WARNINGS)
                .forEach(warning -> streams.warn(name + ": " + warning));
        if (warnings.size() > MOST_WARNINGS) {
            streams.warn(name + ": so were " + (warnings.size() - MOST_WARNINGS) + " more rules");
        }
    }

    private static void writeRule(JsonGenerator line, LootAction action, @Nullable LootRule rule) {
        line.writeStringProperty(
                "action",
                action == LootAction.KEEP_UP_TO
                        ? "keepUpTo"
                        : action.name().toLowerCase(Locale.ROOT));
        if (rule != null && action == LootAction.KEEP_UP_TO) {
            line.writeNumberProperty("count", rule.count());
        }
        if (rule != null) {
            line.writeNumberProperty("rule", rule.index())
                    .writeStringProperty("ruleName", rule.name());
        }
    }

    private void print(String line) {
        streams.out().println(SafeText.escape(line));
    }
}
