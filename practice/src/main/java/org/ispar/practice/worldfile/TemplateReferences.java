package org.ispar.practice.worldfile;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.mapping.Parsed;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Stock;
import org.ispar.practice.content.Template;
import org.ispar.practice.content.Trait;

/**
 * Mentions of templates. A template may be named before it is defined, so they are checked last.
 */
final class TemplateReferences {
    private record Mention(Section section, String key, ContentId id, Consumer<Template> check) {}

    private final List<Mention> mentions = new ArrayList<>();

    /** The id that a text spells; a mistake is noted at the key if it spells none. */
    static Optional<ContentId> contentId(Section section, String key, String text) {
        return switch (ContentId.parse(text)) {
            case Parsed.Valid<ContentId>(var id) -> Optional.of(id);
            case Parsed.Malformed<ContentId> malformed -> {
                section.reject(key, malformed.problem());
                yield Optional.empty();
            }
        };
    }

    /** Reads a key that names a template, which {@code check} is later shown. */
    Optional<ContentId> template(Section section, String key, Consumer<Template> check) {
        var text = section.require(key) ? section.text(key) : null;
        var id = Optional.ofNullable(text).flatMap(given -> contentId(section, key, given));
        id.ifPresent(named -> mentions.add(new Mention(section, key, named, check)));
        return id;
    }

    /** Reads a template and a count of something that is carried. */
    Optional<Stock> stock(Section section, boolean packsAllowed) {
        int count = section.whole("count", 1, 1, Trait.MAX_STACK.most());
        return template(
                        section,
                        "template",
                        template -> checkStock(section, template, count, packsAllowed))
                .map(id -> new Stock(id, count));
    }

    /**
     * Notes the mentions that lead nowhere, and runs the checks of the others.
     *
     * @param defined also those whose own mistakes kept them from being read
     */
    void resolve(Set<ContentId> defined, Map<ContentId, Template> templates) {
        for (var mention : mentions) {
            var template = templates.get(mention.id());
            if (template != null) {
                mention.check().accept(template);
            } else if (!defined.contains(mention.id())) {
                mention.section()
                        .reject(
                                mention.key(),
                                mention.section().title()
                                        + " names template "
                                        + mention.id()
                                        + ", which is not defined");
            }
        }
    }

    private static void checkStock(
            Section section, Template template, int count, boolean packsAllowed) {
        if (!template.kind().isItem()) {
            section.reject(
                    "template",
                    template.name()
                            + " is a "
                            + template.kind().key()
                            + ", which can't be carried");
        } else if (template.kind() == Kind.PACK && !packsAllowed) {
            section.reject("template", "a pack can't hold another pack");
        } else if (count > template.get(Trait.MAX_STACK)) {
            section.reject(
                    "count",
                    "'count' is %s, but %s stacks to %s"
                            .formatted(count, template.name(), template.get(Trait.MAX_STACK)));
        }
    }
}
