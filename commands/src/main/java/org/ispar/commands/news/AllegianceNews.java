package org.ispar.commands.news;

import java.util.List;
import org.ispar.commands.text.SafeText;
import org.ispar.commands.text.Tone;
import org.ispar.world.events.AllegianceLoginHeard;

/**
 * The news of the allegiance. The server itself speaks of oaths, and of friends who come and go.
 */
final class AllegianceNews {
    static final List<Wording<?>> WORDINGS =
            List.of(
                    new Wording<>(
                            "allegianceLogin", AllegianceLoginHeard.class, AllegianceNews::login));

    private AllegianceNews() {}

    private static NewsBody login(AllegianceLoginHeard login) {
        var who = login.name().orElse("A member of your allegiance");
        return NewsBody.sentence(
                        Tone.CHANNEL,
                        SafeText.escape(who)
                                + (login.isOnline() ? " has logged in." : " has logged off."))
                .with(json -> {
                    json.writeStringProperty("guid", login.member().toString())
                            .writeBooleanProperty("online", login.isOnline());
                    login.name().ifPresent(name -> json.writeStringProperty("name", name));
                });
    }
}
