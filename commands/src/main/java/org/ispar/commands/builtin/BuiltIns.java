package org.ispar.commands.builtin;

import java.util.List;
import java.util.function.BiFunction;
import org.ispar.client.Bot;
import org.ispar.commands.find.FoundItems;
import org.ispar.commands.find.InventoryKeeper;
import org.ispar.commands.line.Topic;

/** Every built-in command, in the order that {@code help} lists them. */
public final class BuiltIns {
    private BuiltIns() {}

    /** For a session that saves no inventories: {@code find} knows only its own character. */
    public static List<Topic> topics() {
        return topics(InventoryKeeper::findOn);
    }

    /** For a session whose {@code find} covers every saved character. */
    public static List<Topic> topics(InventoryKeeper keeper) {
        return topics((_, words) -> keeper.find(words));
    }

    private static List<Topic> topics(BiFunction<Bot, List<String>, FoundItems> search) {
        return List.of(
                LookingCommands.TOPIC,
                CharacterCommands.TOPIC,
                MovementCommands.TOPIC,
                ItemCommands.TOPIC,
                FindCommands.topic(search),
                UseCommands.TOPIC,
                CraftCommands.TOPIC,
                CombatCommands.TOPIC,
                MagicCommands.TOPIC,
                ComponentCommands.TOPIC,
                ShopCommands.TOPIC,
                AdvancementCommands.TOPIC,
                QuestCommands.TOPIC,
                StandingCommands.TOPIC,
                BookCommands.TOPIC,
                ChatCommands.TOPIC,
                ChannelCommands.TOPIC,
                FriendCommands.TOPIC,
                SocialCommands.TOPIC,
                AllegianceCommands.TOPIC,
                HouseCommands.TOPIC,
                ChessCommands.TOPIC,
                BarberCommands.TOPIC,
                AccountCommands.TOPIC,
                RawCommands.TOPIC,
                SessionCommands.TOPIC);
    }
}
