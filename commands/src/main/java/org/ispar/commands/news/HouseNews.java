package org.ispar.commands.news;

import java.util.List;
import org.ispar.commands.json.HouseJson;
import org.ispar.commands.text.HouseText;
import org.ispar.commands.text.Tone;
import org.ispar.world.events.HouseOffered;

/** The news of houses. */
final class HouseNews {
    static final List<Wording<?>> WORDINGS =
            List.of(new Wording<>("houseOffered", HouseOffered.class, HouseNews::offered));

    private HouseNews() {}

    private static NewsBody offered(HouseOffered event) {
        return NewsBody.sentence(Tone.PLAIN, HouseText.summary(event.offer()))
                .with(json -> HouseJson.write(json.writeName("offer"), event.offer()));
    }
}
