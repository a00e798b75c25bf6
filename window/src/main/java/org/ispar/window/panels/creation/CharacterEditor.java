package org.ispar.window.panels.creation;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.heading;
import static org.ispar.window.panels.view.Views.labelled;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.spring;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.tabs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.ispar.client.Bot;
import org.ispar.client.CharacterPlan;
import org.ispar.client.ChosenLooks;
import org.ispar.client.HeritageChoices;
import org.ispar.client.LookPart;
import org.ispar.client.NewCharacter;
import org.ispar.client.Profession;
import org.ispar.client.abilities.CharacterCreation;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.SafeText;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.sessions.Sessions;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/**
 * Makes a new character from all that the DATs offer, beside a figure of it. Without their table,
 * it has only a name and attributes.
 */
public final class CharacterEditor {
    private static final int MAX_NAME_LENGTH = 32;
    private static final float FIGURE_WIDTH = 290;
    private static final float CONTROLS_WIDTH = 500;
    private static final float HEIGHT = 400;
    private static final float STEP_HEIGHT = HEIGHT - 34;

    private enum Step {
        HERITAGE,
        PROFESSION,
        SKILLS,
        LOOKS,
        CLOTHES
    }

    private final PanelActions actions;
    private final CharacterCreation creation;
    private final Consumer<Optional<String>> ended;
    private final Draft name = Draft.of(MAX_NAME_LENGTH);
    private final Map<Attribute, Integer> attributes = new LinkedHashMap<>();
    private final Map<Skill, Training> skills = new LinkedHashMap<>();
    private final RandomGenerator random = new SplittableRandom();
    private Step step = Step.HERITAGE;
    private Heritage heritage = Heritage.ALUVIAN;
    private Gender gender = Gender.MALE;
    private Profession profession = Profession.SOLDIER;
    private @Nullable String template;
    private @Nullable String town;
    private ChosenLooks looks = ChosenLooks.NONE;
    private boolean isSending;

    /** At its end it tells the name of the character that was made, if one was. */
    public CharacterEditor(
            PanelActions actions, CharacterCreation creation, Consumer<Optional<String>> ended) {
        this.actions = actions;
        this.creation = creation;
        this.ended = ended;
        creation.heritages().stream().findFirst().ifPresent(this::choose);
        name.focus();
    }

    /** The trouble says why the last try failed. */
    public View view(@Nullable View trouble) {
        var plan = plan();
        var talents = new TalentControls(plan, attributes::putAll, skills::put);
        var people = creation.heritage(heritage);
        var controls =
                people.map(offered -> steps(offered, plan, talents))
                        .orElseGet(() ->
                                column(professions(), talents.attributes())
                                        .gap(12)
                                        .wide(CONTROLS_WIDTH));
        return column(
                        heading("A new character").in(TextStyle.HEADING).flowing(View.Flow.CENTRE),
                        row(figure(plan), controls).gap(18),
                        new View.Sized(
                                trouble == null ? advice(plan, talents) : trouble,
                                View.NATURAL,
                                36),
                        row(
                                button("Back", () -> ended.accept(Optional.empty())).wide(90),
                                strong("Name").flowing(View.Flow.RIGHT).wide(60),
                                field(name, "Character name", this::create).grow(),
                                button("Create", this::create)
                                        .chosen(true)
                                        .enabled(canCreate(plan))
                                        .wide(110)))
                .gap(10);
    }

    private CharacterPlan plan() {
        // A name that is still to be typed is no mistake.
        return creation.plan(wish(name.text().isBlank() ? "Newcomer" : name.text()));
    }

    private NewCharacter wish(String called) {
        var wish = NewCharacter.named(called).with(heritage).with(gender).with(looks);
        if (creation.heritage(heritage).filter(HeritageChoices::isFixed).isEmpty()) {
            wish = template == null ? wish.with(profession) : wish.withTemplate(template);
        }
        for (var attribute : attributes.entrySet()) {
            wish = wish.with(attribute.getKey(), attribute.getValue());
        }
        for (var skill : skills.entrySet()) {
            wish = wish.with(skill.getKey(), skill.getValue());
        }
        return town == null ? wish : wish.withTown(town);
    }

    private @Nullable View figure(CharacterPlan plan) {
        var pose = step == Step.LOOKS ? View.Figure.Pose.CLOSE_UP : View.Figure.Pose.TURNING;
        return actions.source()
                .flatMap(shown -> ChosenLikeness.of(shown.dats(), heritage, gender, plan.looks()))
                .map(likeness -> new View.Figure(likeness, FIGURE_WIDTH, HEIGHT, pose))
                .orElse(null);
    }

    private View steps(HeritageChoices people, CharacterPlan plan, TalentControls talents) {
        var fixed = remark("The server sets the attributes and skills of this heritage.");
        var body =
                switch (step) {
                    case HERITAGE -> heritages(people, plan);
                    case PROFESSION ->
                            people.isFixed()
                                    ? fixed
                                    : column(templates(people), talents.attributes()).gap(14);
                    case SKILLS ->
                            people.isFixed()
                                    ? fixed
                                    : talents.skills(people.skills(), STEP_HEIGHT - 40);
                    case LOOKS -> looks(people, plan, part -> !part.isGarment());
                    case CLOTHES -> looks(people, plan, LookPart::isGarment);
                };
        return new View.Sized(
                column(
                                tabs(
                                        Step.values().length,
                                        List.of(Step.values()),
                                        step,
                                        Formats::title,
                                        next -> step = next),
                                body)
                        .gap(12),
                CONTROLS_WIDTH,
                HEIGHT);
    }

    private View heritages(HeritageChoices people, CharacterPlan plan) {
        return column(
                        labelled(
                                "Heritage",
                                tabs(
                                        3,
                                        creation.heritages().stream()
                                                .map(HeritageChoices::heritage)
                                                .toList(),
                                        heritage,
                                        this::nameOf,
                                        other -> creation.heritage(other).ifPresent(this::choose))),
                        labelled(
                                "Gender",
                                tabs(2, people.genders(), gender, Names::of, this::choose)),
                        people.towns().isEmpty()
                                ? null
                                : labelled(
                                        "Starting town",
                                        tabs(
                                                4,
                                                people.towns(),
                                                plan.town().orElse(""),
                                                SafeText::escape,
                                                other -> town = other)))
                .gap(14);
    }

    private String nameOf(Heritage one) {
        return SafeText.escape(creation.heritage(one).map(HeritageChoices::name).orElse(""));
    }

    private View templates(HeritageChoices people) {
        if (people.templates().isEmpty()) {
            return professions();
        }
        var names = people.templates().stream().map(HeritageChoices.Template::name).toList();
        return labelled(
                "Start from",
                tabs(
                        4,
                        names,
                        Objects.requireNonNullElse(template, ""),
                        SafeText::escape,
                        other -> startFrom(other, profession)));
    }

    private View professions() {
        return labelled(
                "Start from",
                tabs(
                        4,
                        List.of(Profession.values()),
                        profession,
                        Formats::title,
                        other -> startFrom(null, other)));
    }

    private View looks(HeritageChoices people, CharacterPlan plan, Predicate<LookPart> which) {
        return people.looks(gender)
                .map(choices -> new LookControls(choices, plan.looks(), changed -> looks = changed))
                .map(controls ->
                        column(
                                controls.view(which),
                                row(
                                        spring(),
                                        button("Shuffle", () -> controls.shuffle(which, random))
                                                .small())))
                .orElse(column());
    }

    private View advice(CharacterPlan plan, TalentControls talents) {
        if (!plan.problems().isEmpty()) {
            return remark(SafeText.escape(plan.problems().getFirst())).in(ThemeColour.BAD);
        }
        boolean isPractice =
                actions.bot()
                        .flatMap(Bot::serverName)
                        .filter(Sessions.PRACTICE_SERVER_NAME::equals)
                        .isPresent();
        if (isPractice && step.compareTo(Step.SKILLS) >= 0) {
            return remark("The practice world takes only the name and the attributes from here.");
        }
        boolean losesPoints = !plan.attributes().isEmpty() && talents.pointsLeft() > 0;
        return remark(
                        losesPoints
                                ? "Attribute points that you leave are lost for good: "
                                        + talents.pointsLeft()
                                        + "."
                                : "")
                .in(ThemeColour.COMBAT);
    }

    /** What the last heritage offered means nothing for this one. */
    private void choose(HeritageChoices people) {
        heritage = people.heritage();
        town = null;
        choose(
                people.genders().contains(gender) || people.genders().isEmpty()
                        ? gender
                        : people.genders().getFirst());
        var templates = people.templates().stream().map(HeritageChoices.Template::name).toList();
        if (template == null || !templates.contains(template)) {
            // The retail game's first is blank.
            startFrom(templates.isEmpty() ? null : templates.getLast(), profession);
        }
    }

    private void choose(Gender other) {
        gender = other;
        looks = ChosenLooks.NONE;
    }

    private void startFrom(@Nullable String otherTemplate, Profession otherProfession) {
        template = otherTemplate;
        profession = otherProfession;
        attributes.clear();
        skills.clear();
    }

    private boolean canCreate(CharacterPlan plan) {
        return !isSending && !name.text().isBlank() && plan.problems().isEmpty();
    }

    private void create() {
        if (canCreate(plan())) {
            var wish = wish(name.text());
            isSending = true;
            actions.act(
                    bot -> bot.createCharacter(wish),
                    worked -> {
                        isSending = false;
                        if (worked) {
                            ended.accept(Optional.of(wish.name()));
                        }
                    });
        }
    }
}
