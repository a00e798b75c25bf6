package org.ispar.commands.find;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.ispar.commands.appraisal.Fact;

/**
 * A thing that a search found.
 *
 * @param reasons its facts that have the words that its name lacks
 */
public record FoundItem(ItemOwner owner, Instant seen, SavedItem item, List<Fact> reasons) {
    /** As "Aldric (Coldeve), pack 2, Sack". */
    public String whereabouts() {
        return owner.character() + " (" + owner.label() + "), " + item.place();
    }

    /** As "3 days ago". */
    public String age(Instant now) {
        var age = Duration.between(seen, now);
        if (age.toDays() > 1) {
            return age.toDays() + " days ago";
        }
        if (age.toHours() > 1) {
            return age.toHours() + " hours ago";
        }
        return age.toMinutes() > 1 ? age.toMinutes() + " minutes ago" : "just now";
    }

    /** Each reason as "Spells: Epic Strength". */
    public List<String> reasonsInWords() {
        return reasons.stream()
                .map(fact -> fact.isProse() ? fact.text() : fact.label() + ": " + fact.text())
                .toList();
    }
}
