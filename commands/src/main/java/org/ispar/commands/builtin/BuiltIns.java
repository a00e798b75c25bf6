package org.ispar.commands.builtin;

import java.util.List;
import org.ispar.commands.line.Topic;

/** Every built-in command, in the order that {@code help} lists them. */
public final class BuiltIns {
    private BuiltIns() {}

    public static List<Topic> topics() {
        return List.of(
                LookingCommands.TOPIC,
                CharacterCommands.TOPIC,
                MovementCommands.TOPIC,
                ItemCommands.TOPIC,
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
