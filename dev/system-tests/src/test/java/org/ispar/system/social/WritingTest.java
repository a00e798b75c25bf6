package org.ispar.system.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import org.ispar.client.Book;
import org.junit.jupiter.api.Test;

class WritingTest extends Pair {
    @Test
    void pagesAreAddedRewrittenAndTornOut() {
        var guide = carried(ann, "Guide");
        assertThat(ann.read(guide).await().pages())
                .extracting(Book.Page::text)
                .hasSize(2)
                .allMatch(text -> text.endsWith("."));

        ann.addPage(guide, "First").await();
        ann.addPage(guide, "Second").await();
        ann.writePage(guide, 3, "Café 日本").await();
        var pages = ann.deletePage(guide, 2).await().pages();

        assertThat(pages).hasSize(3);
        assertThat(pages.getLast().author()).contains("Ann");
        assertThat(pages.getLast().text()).startsWith("Café");
    }

    @Test
    void whatTheServerLeavesUnchangedIsRefused() {
        var guide = carried(ann, "Guide");

        assertThat(failure(REFUSED, ann.writePage(guide, 0, "Mine")))
                .hasMessageContaining("author");
        assertThat(failure(REFUSED, ann.deletePage(guide, 0))).hasMessageContaining("author");
        assertThat(failure(IMPOSSIBLE, ann.writePage(guide, 2, "Mine")))
                .hasMessageContaining("no such page");
        assertThat(failure(IMPOSSIBLE, ann.addPage(guide, "x".repeat(2001))))
                .hasMessageContaining("2000");
        assertThat(failure(IMPOSSIBLE, ann.read(carried(ann, "Bow"))))
                .hasMessageContaining("not something to read");
        for (int page = 0; page < 3; page++) {
            ann.addPage(guide, "More").await();
        }
        assertThat(failure(IMPOSSIBLE, ann.addPage(guide, "More"))).hasMessageContaining("no room");
    }

    @Test
    void anInscriptionStaysWithItsAuthor() {
        var bow = carried(ann, "Bow");
        ann.inscribe(bow, "Wrong").await();
        ann.inscribe(bow, "").await();
        ann.inscribe(bow, "For Bob").await();
        ann.give(bow, seen(ann, "Bob")).await();
        world.advance(MOMENT);

        assertThat(failure(REFUSED, bob.inscribe(bow, "Mine")))
                .hasMessageContaining("who inscribed");
        failure(IMPOSSIBLE, ann.inscribe(bow, "Back"));
        failure(IMPOSSIBLE, ann.inscribe(carried(ann, "Bread"), "Lunch"));
    }

    @Test
    void theLongestInscriptionAndTheLongestPageAreKept() {
        var guide = carried(ann, "Guide");

        ann.inscribe(carried(ann, "Bow"), "x".repeat(4096)).await();
        var book = ann.addPage(guide, "x".repeat(2000)).await();

        assertThat(book.pages().getLast().text()).hasSize(book.maxPageLength());
        failure(IMPOSSIBLE, ann.inscribe(carried(ann, "Bow"), "x".repeat(4097)));
    }
}
