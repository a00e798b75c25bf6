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
                CombatCommands.TOPIC,
                MagicCommands.TOPIC,
                ShopCommands.TOPIC,
                AdvancementCommands.TOPIC,
                BookCommands.TOPIC,
                ChatCommands.TOPIC,
                SocialCommands.TOPIC,
                AccountCommands.TOPIC,
                RawCommands.TOPIC,
                SessionCommands.TOPIC);
    }
}
