package org.ispar.practice.character;

import java.util.Map;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.CharacterOption;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.rules.Villages;
import org.ispar.practice.truth.CharacterStats;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.player.OptionSwitches;
import org.ispar.protocol.message.player.Shortcut;

/** Makes characters, with the world file's starting inventory and spells. */
public final class NewCharacters {
    /** The 330 points of retail, spent on a fighter who can cast a little. */
    public static final Map<Attribute, Integer> USUAL_ATTRIBUTES =
            Map.of(
                    Attribute.STRENGTH,
                    70,
                    Attribute.ENDURANCE,
                    60,
                    Attribute.QUICKNESS,
                    60,
                    Attribute.COORDINATION,
                    60,
                    Attribute.FOCUS,
                    30,
                    Attribute.SELF,
                    50);

    private final GameWorld world;
    private final Villages villages;

    public NewCharacters(GameWorld world, Villages villages) {
        this.world = world;
        this.villages = villages;
    }

    /**
     * A new character, not yet in the world.
     *
     * @param group players of one group share a village
     */
    public ServerPlayer create(String name, Map<Attribute, Integer> attributes, int group) {
        var registry = world.registry();
        var start = registry.definition().start();
        int village = villages.ensureVillage(group);
        var player =
                registry.createPlayer(
                        name,
                        new CharacterStats(attributes),
                        villages.inVillage(village, start.position()));
        player.setVillage(village);
        for (var possession : start.inventory()) {
            var item = registry.create(possession.stock());
            if (possession.equipped()) {
                player.equip(item);
            } else {
                player.append(item);
            }
            possession
                    .shortcut()
                    .ifPresent(slot ->
                            player.savedOptions().addShortcut(new Shortcut(slot, item.guid())));
        }
        for (var spell : start.spells()) {
            player.spellbook().add(spell);
            player.savedOptions().addToBar(0, Integer.MAX_VALUE, spell);
        }
        // So that two bots can form a fellowship without first finding this switch.
        player.savedOptions()
                .setSwitches(
                        OptionSwitches.DEFAULT.with(
                                CharacterOption.IGNORE_FELLOWSHIP_REQUESTS, false));
        world.register(player);
        return player;
    }
}
