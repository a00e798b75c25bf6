package org.ispar.macro.loot;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.GameTables;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.packs.PackSpace;
import org.ispar.macro.text.BoundedPattern;
import org.ispar.macro.text.MacroText;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * A VTank loot profile: rules in order, of which the first that a thing meets decides. It is
 * immutable, so any number of bots may share one.
 *
 * <pre>{@code
 * var profile = LootProfile.read(Path.of("mine.utl"));
 * profile.take(bot, bot.kill(drudge).await()).await();
 * }</pre>
 */
public final class LootProfile {
    private final List<LootRule> rules;
    private final SalvagePolicy salvage;
    private final List<String> warnings;

    LootProfile(List<LootRule> rules, SalvagePolicy salvage, List<String> warnings) {
        this.rules = List.copyOf(rules);
        this.salvage = salvage;
        this.warnings = List.copyOf(warnings);
    }

    /**
     * Reads a {@code .utl} file.
     *
     * @throws MacroFileException with the line and the cause, if it is not a whole profile
     */
    public static LootProfile read(Path file) throws IOException {
        return UtlReader.read(MacroText.read(file));
    }

    /** Reads the text of a {@code .utl} file, which messages call by a name. */
    public static LootProfile parse(String name, String text) throws MacroFileException {
        return UtlReader.read(new MacroText(name, text));
    }

    /** The profile that Ispar ships for its practice world. */
    public static LootProfile example() {
        try {
            return UtlReader.read(MacroText.shipped(LootProfile.class, "practice.utl"));
        } catch (MacroFileException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Its rules, disabled ones too. */
    public List<LootRule> rules() {
        return rules;
    }

    /** Which bags of salvage it combines. */
    public SalvagePolicy salvage() {
        return salvage;
    }

    /** What in the file was not understood, each with its line. Such a rule never matches. */
    public List<String> warnings() {
        return warnings;
    }

    /**
     * Judges a thing by what is known of it, so first ask whether it {@link #needsAppraisal}.
     *
     * @param tables give the names of spells and the colours of palettes
     */
    public Verdict judge(WorldSnapshot world, GameTables tables, ClientObject thing) {
        var item = new JudgedItem(world, tables, thing, thing.appraisal().orElse(null));
        var doubts = new ArrayList<String>(0);
        for (var rule : rules) {
            String doubt;
            try {
                if (rule.matches(item)) {
                    return new Verdict(rule, doubts);
                }
                doubt = item.takeDoubt();
            } catch (BoundedPattern.GivenUp e) {
                doubt = e.getMessage();
            }
            if (doubt != null) {
                doubts.add(rule + " was passed over: " + doubt);
            }
        }
        return new Verdict(null, doubts);
    }

    /** Judges a thing in a bot's world. */
    public Verdict judge(Bot bot, ClientObject thing) {
        var world = bot.world();
        return judge(world, bot.tables(), world.object(thing.guid()).orElse(thing));
    }

    /** Whether what to do with a thing depends on its appraisal, be it appraised already or not. */
    public boolean needsAppraisal(WorldSnapshot world, GameTables tables, ClientObject thing) {
        var item = new JudgedItem(world, tables, thing, null);
        LootRule open = null;
        for (var rule : rules) {
            if (open != null && rule.actionNumber != open.actionNumber) {
                return true;
            }
            var outlook = outlook(rule, item);
            if (outlook == Requirement.Outlook.HOLDS) {
                return false;
            }
            open = outlook == Requirement.Outlook.OPEN ? rule : open;
        }
        return open != null;
    }

    /** Whether a thing {@link #needsAppraisal} and has had none. */
    public boolean awaitsAppraisal(Bot bot, ClientObject thing) {
        return thing.appraisal().isEmpty() && needsAppraisal(bot.world(), bot.tables(), thing);
    }

    /** How many of a stack a verdict takes, given what is carried already. */
    public static int countToTake(WorldSnapshot world, ClientObject thing, Verdict verdict) {
        if (verdict.action() != LootAction.KEEP_UP_TO) {
            return verdict.action() == LootAction.LEAVE ? 0 : thing.stackSize();
        }
        long carried =
                Stream.concat(world.inventory().stream(), world.equipment().stream())
                        .filter(other ->
                                other.name().equals(thing.name())
                                        && !other.guid().equals(thing.guid()))
                        .mapToLong(ClientObject::stackSize)
                        .sum();
        return Math.clamp(
                verdict.rule().orElseThrow().count() - carried, 0, Math.max(0, thing.stackSize()));
    }

    /** Passes what the profile would take now. It appraises nothing, and fails what awaits that. */
    public Predicate<ClientObject> filter(Bot bot) {
        return thing ->
                !awaitsAppraisal(bot, thing)
                        && countToTake(bot.world(), thing, judge(bot, thing)) > 0;
    }

    /**
     * Opens a corpse or a chest, appraises what needs it, and takes what the profile wants. It
     * neither salvages nor sells. It gives the things in the packs, and fails only if something was
     * wanted and nothing could be taken.
     */
    public Action<List<ClientObject>> take(Bot bot, ClientObject container) {
        return bot.action(() -> {
            var taken = new ArrayList<ClientObject>();
            ActionException failure = null;
            for (var thing : bot.open(container).await()) {
                if (awaitsAppraisal(bot, thing) && !bot.appraise(thing).succeeds()) {
                    continue;
                }
                int count = countToTake(bot.world(), thing, judge(bot, thing));
                try {
                    if (count > 0) {
                        taken.add(PackSpace.take(bot, thing, count).await());
                    }
                } catch (ActionException e) {
                    if (e.reason() == ActionException.Reason.CANCELLED) {
                        throw e;
                    }
                    failure = e;
                }
            }
            if (taken.isEmpty() && failure != null) {
                throw failure;
            }
            return List.copyOf(taken);
        });
    }

    private static Requirement.Outlook outlook(LootRule rule, JudgedItem item) {
        try {
            return rule.outlook(item);
        } catch (BoundedPattern.GivenUp _) {
            return Requirement.Outlook.FAILS;
        }
    }
}
