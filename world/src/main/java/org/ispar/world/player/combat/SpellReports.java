package org.ispar.world.player.combat;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.Vital;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.SpellDamageDealt;
import org.ispar.world.events.SpellDamageTaken;
import org.ispar.world.events.SpellResisted;
import org.ispar.world.subject.SubjectContext;

/** Reads spell damage and resists from the server's lines of chat, since no message has them. */
final class SpellReports {
    /** Far more than two names and a sentence. It bounds the time that a pattern can take. */
    private static final int LONGEST_LINE = 400;

    private static final String BONUSES =
            "(?<critical>Critical hit! )?(?:Overpower! )?(?:Sneak Attack! )?";
    private static final String AMOUNT = "(?<amount>\\d{1,9}) points";
    private static final String VITAL = "(?<vital>health|stamina|mana)";
    private static final String WHO = "(?<who>.+)";
    private static final String SPELL = "(?<spell>.+)";

    /** A sentence on augmentations may follow. */
    private static final String WITH_SPELL = " with (?<spell>.+?)\\.(?: Your .+!)?";

    private record Report(Pattern line, BiFunction<WorldSnapshot, MatchResult, Event> event) {
        Report(String line, BiFunction<WorldSnapshot, MatchResult, Event> event) {
            this(Pattern.compile(line), event);
        }
    }

    private static final List<Report> REPORTS =
            List.of(
                    dealt(BONUSES + "You \\w+ " + WHO + " for " + AMOUNT + WITH_SPELL),
                    dealt(
                            "With "
                                    + SPELL
                                    + " you \\w+ "
                                    + AMOUNT
                                    + " of "
                                    + VITAL
                                    + " from "
                                    + WHO
                                    + "[.!]"),
                    dealt("You \\w+ " + WHO + " for " + AMOUNT + " of periodic nether damage!"),
                    taken(BONUSES + WHO + " \\w+ you for " + AMOUNT + WITH_SPELL),
                    taken(
                            WHO
                                    + " casts "
                                    + SPELL
                                    + " and drains "
                                    + AMOUNT
                                    + " of your "
                                    + VITAL
                                    + "\\."),
                    taken(
                            "You lose "
                                    + AMOUNT
                                    + " of "
                                    + VITAL
                                    + " due to "
                                    + WHO
                                    + " casting "
                                    + SPELL
                                    + " on you"),
                    taken("You receive " + AMOUNT + " of periodic nether damage\\."),
                    resisted(WHO + " resists your spell", false),
                    resisted("You resist the spell cast by " + WHO, true));

    private SpellReports() {}

    static void read(SystemChat chat, SubjectContext context) {
        if (!chat.type().equals(ChatType.MAGIC) || chat.text().length() > LONGEST_LINE) {
            return;
        }
        var text = chat.text().strip();
        for (var report : REPORTS) {
            var line = report.line().matcher(text);
            if (line.matches()) {
                context.emit(world -> report.event().apply(world, line));
                return;
            }
        }
    }

    private static Report dealt(String pattern) {
        return new Report(
                pattern,
                (world, line) ->
                        new SpellDamageDealtEvent(
                                world,
                                line.group("who"),
                                amount(line),
                                vital(line),
                                part(line, "spell"),
                                part(line, "critical").isPresent()));
    }

    private static Report taken(String pattern) {
        return new Report(
                pattern,
                (world, line) ->
                        new SpellDamageTakenEvent(
                                world,
                                part(line, "who"),
                                amount(line),
                                vital(line),
                                part(line, "spell"),
                                part(line, "critical").isPresent()));
    }

    private static Report resisted(String pattern, boolean byPlayer) {
        return new Report(
                pattern,
                (world, line) -> new SpellResistedEvent(world, line.group("who"), byPlayer));
    }

    private static int amount(MatchResult line) {
        return Integer.parseInt(line.group("amount"));
    }

    private static Vital vital(MatchResult line) {
        return switch (part(line, "vital").orElse("health")) {
            case "stamina" -> Vital.STAMINA;
            case "mana" -> Vital.MANA;
            default -> Vital.HEALTH;
        };
    }

    private static Optional<String> part(MatchResult line, String name) {
        return Optional.ofNullable(line.namedGroups().get(name)).map(line::group);
    }

    private record SpellDamageDealtEvent(
            WorldSnapshot world,
            String targetName,
            int amount,
            Vital vital,
            Optional<String> spellName,
            boolean isCritical)
            implements SpellDamageDealt {}

    private record SpellDamageTakenEvent(
            WorldSnapshot world,
            Optional<String> casterName,
            int amount,
            Vital vital,
            Optional<String> spellName,
            boolean isCritical)
            implements SpellDamageTaken {}

    private record SpellResistedEvent(
            WorldSnapshot world, String opponentName, boolean playerResisted)
            implements SpellResisted {}
}
