package org.ispar.practice.game;

import java.util.List;
import java.util.Locale;
import org.ispar.core.space.Position;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.Vital;
import org.ispar.practice.character.ExperienceRules;
import org.ispar.practice.character.HealthRules;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.items.ItemTransfers;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.travel.TeleportRules;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.chat.Talk;

/** The lines that begin with {@code @}. Each is answered with one line of chat. */
final class ServerCommands implements GameRule {
    private static final String HELP =
            """
            The practice server's commands:
            @help - this list
            @pop - how many players are in the world
            @loc - where you are
            @home - go to where you began
            @heal - fill your health, stamina and mana
            @grantxp AMOUNT - gain experience
            @ci NAME - put a new item in your pack, by its template's name\
            """;

    private final GameWorld world;
    private final TeleportRules teleports;
    private final ItemTransfers transfers;
    private final HealthRules health;

    ServerCommands(
            GameWorld world, TeleportRules teleports, ItemTransfers transfers, HealthRules health) {
        this.world = world;
        this.teleports = teleports;
        this.transfers = transfers;
        this.health = health;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        if (!(action instanceof Talk(var line)) || !line.startsWith("@")) {
            return false;
        }
        var words = line.substring(1).strip().split("\\s+", 2);
        var argument = words.length > 1 ? words[1] : "";
        var answer =
                switch (words[0].toLowerCase(Locale.ROOT)) {
                    case "help", "acehelp", "acecommands" -> HELP;
                    case "pop" -> "Current world population: " + world.online().count();
                    case "loc", "myloc" -> locate(player.position());
                    case "home" -> player.isAlive() ? goHome(player) : "You are dead.";
                    case "heal" -> player.isAlive() ? heal(player) : "You are dead.";
                    case "grantxp" -> grant(player, argument);
                    case "ci" -> createItem(player, argument);
                    default -> null;
                };
        if (answer == null) {
            player.hear("Unknown command: " + words[0], ChatType.HELP);
        } else {
            player.hear(answer, ChatType.BROADCAST);
        }
        return true;
    }

    private static String locate(Position position) {
        var at = position.origin();
        return String.format(
                Locale.ROOT,
                "You are in cell %s at [%.2f, %.2f, %.2f], heading %.0f.",
                position.cell(),
                at.x(),
                at.y(),
                at.z(),
                position.heading());
    }

    private String goHome(ServerPlayer player) {
        teleports.teleport(player, teleports.home(player));
        return "You are on your way home.";
    }

    private String heal(ServerPlayer player) {
        health.change(player, player.maximum(Vital.HEALTH));
        for (var vital : List.of(Vital.STAMINA, Vital.MANA)) {
            player.change(vital, player.maximum(vital));
            Announce.vital(player, vital);
        }
        return "You are as good as new.";
    }

    private static String grant(ServerPlayer player, String typed) {
        var amount = typed.replace(",", "");
        if (!amount.matches("[0-9]{1,9}")) {
            return "Give a whole number of up to nine digits, as in @grantxp 1000.";
        }
        ExperienceRules.grant(player, Integer.parseInt(amount));
        return amount + " experience granted.";
    }

    private String createItem(ServerPlayer player, String name) {
        var template =
                world.registry()
                        .definition()
                        .named(name)
                        .filter(each -> each.kind().isItem())
                        .orElse(null);
        if (template == null) {
            return "There is no item called '" + name + "'.";
        }
        if (!ItemTransfers.haveRoom(player, List.of(template.kind()))) {
            return "You have no room for that.";
        }
        transfers.receive(player, world.registry().create(template));
        return "You now have a new " + template.name() + ".";
    }
}
