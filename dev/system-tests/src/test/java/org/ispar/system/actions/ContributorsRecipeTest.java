package org.ispar.system.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.REFUSED;

import java.io.IOException;
import java.nio.file.Files;
import org.ispar.client.Action;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Request;
import org.ispar.client.body.Body;
import org.ispar.client.bot.LiveBot;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.message.inventory.DropItem;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.PutInWorld;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Test;

/** The action that CONTRIBUTING.md gives as its recipe. */
class ContributorsRecipeTest extends PracticePlay {
    Action<WorldSnapshot> drop(Body body, ClientObject item) {
        var guid = item.guid();
        var request =
                Request.deferred("the drop", new DropItem(guid), Request.PROMPT)
                        .doneBy(PutInWorld.class, put -> put.item().equals(guid))
                        .refusedBy(
                                InventoryRefused.class,
                                refusal -> refusal.item().equals(guid),
                                InventoryRefused::error)
                        .owningAnyComplaint();
        return body.act(character -> character.task().ask(request).thenApply(Answer::world));
    }

    @Test
    void itEndsWithItsResultOrTheServersReason() {
        var body = ((LiveBot) bot).body();
        var bow = carried("Yew Bow");

        assertThat(drop(body, bow).await().isCarried(bow.guid())).isFalse();
        assertThat(failure(REFUSED, drop(body, carried("Keepsake")))).contains("attuned");
    }

    @Test
    void thePageShowsThisCode() throws IOException {
        var root = TestData.projectRoot();
        var recipe =
                Files.readString(root.resolve("CONTRIBUTING.md"))
                        .split("```java")[1]
                        .split("```")[0];

        assertThat(
                        root.resolve(
                                "dev/system-tests/src/test/java",
                                getClass().getName().replace('.', '/') + ".java"))
                .content()
                .containsIgnoringWhitespaces(recipe);
    }
}
