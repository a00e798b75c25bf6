package org.ispar.system.actions;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.Spell;
import org.ispar.core.space.Position;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Test;

class SpellFightTest extends PracticePlay {
    private final Spell bolt = bot.spell("Flame Bolt I").orElseThrow();

    @Test
    void aKillByMagicWalksIntoRangeAndNoNearer() {
        world.teleport(bot, Village.at(28, 40, 90));
        world.advance(Duration.ofSeconds(5));
        var start = here();
        var rat = ahead("Field Rat", 40);

        var corpse = bot.kill(rat, bolt).await();

        assertThat(corpse.name()).isEqualTo("Corpse of Field Rat");
        assertThat(start.distanceTo(here())).isBetween(10f, 20f);
        assertThat(arms()).containsExactly("Ash Wand");
    }

    @Test
    void whatIsInRangeAndInSightNeedsNoWalk() {
        var start = here();

        bot.goIntoRange(bolt, ahead("Field Rat", 6)).await();

        assertThat(start.distanceTo(here())).isZero();
    }

    @Test
    void aWallIsWalkedRoundForABoltButNotForACurse() {
        var start = here();
        var hidden = placed("Field Rat", Village.COTTAGE.inside(1.5f, -1.5f));
        assertThat(bot.hasLineOfSight(hidden)).isFalse();

        bot.goIntoRange(bot.spell("Imperil Other I").orElseThrow(), hidden).await();
        assertThat(start.distanceTo(here())).isZero();

        bot.goIntoRange(bolt, hidden).await();
        assertThat(bot.hasLineOfSight(hidden)).isTrue();
    }

    @Test
    void aDoorBlocksSightOnlyWhileItIsShut() {
        var inside = Village.COTTAGE.inside(0, 0);
        var doorway = Village.COTTAGE.door().position();
        var outside =
                placed(
                        "Apple",
                        Village.at(doorway.origin().x(), doorway.origin().y(), 0)
                                .movedBy(inside.offsetTo(doorway)));
        bot.goTo(inside).await();
        var door = nearest("Door");
        bot.sleep(Duration.ofSeconds(2));
        assertThat(bot.hasLineOfSight(outside)).isTrue();

        bot.use(door).await();
        bot.sleep(Duration.ofSeconds(2));

        assertThat(bot.hasLineOfSight(outside)).isFalse();
        assertThat(bot.hasLineOfSight(door)).isTrue();
    }

    @Test
    void aSpellThatWoundsNobodyStartsNoFight() {
        var rat = ahead("Field Rat", 3);

        for (var name : List.of("Imperil Other I", "Heal Other I")) {
            assertThat(failure(Reason.IMPOSSIBLE, bot.kill(rat, bot.spell(name).orElseThrow())))
                    .contains("wounds nobody");
        }
    }

    private ClientObject placed(String template, Position place) {
        var guid = world.place(template, place);
        bot.waitUntil(now -> now.object(guid).isPresent(), Duration.ofSeconds(10));
        return bot.world().object(guid).orElseThrow();
    }

    private Position here() {
        return bot.world().position(bot.world().player().guid()).orElseThrow();
    }
}
