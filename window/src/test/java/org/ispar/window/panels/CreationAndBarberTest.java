package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.session.Session;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.dat.container.FileKind;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.login.CreateCharacter;
import org.ispar.protocol.message.player.BarberStyle;
import org.ispar.protocol.message.player.FinishBarber;
import org.ispar.protocol.message.player.StartBarber;
import org.ispar.testdats.MadeUpHeritages;
import org.ispar.testkit.PracticeWorld;
import org.ispar.window.panels.creation.CharacterEditor;
import org.ispar.window.panels.view.View;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor and the barber, judged by what they send. */
class CreationAndBarberTest {
    private final List<Object> sent = new ArrayList<>();
    private final List<Optional<String>> ends = new ArrayList<>();
    @AutoClose private PanelDriver at;
    private Session session;
    private CharacterEditor editor;

    @TempDir private Path folder;

    private void sitDown(ConnectOptions options) {
        at = new PanelDriver(folder, PracticeWorld.start(), options);
        session = ((LiveBot) at.bot).session();
        WireProbe.listen(session, port -> port == 9000, sent::add);
    }

    @Test
    void whatIsChosenInTheEditorIsPreviewedAndSent() {
        edit();
        press("", "Female");
        press("", "Profession");
        press("", "Archer");
        press("Strength", "−");
        assertThat(words()).contains("Attribute points that you leave are lost for good: 1.");
        assertThat(button("Coordination", "+").isEnabled()).isFalse();
        press("Self", "+");
        assertThat(button("Focus", "+").isEnabled()).isFalse();
        press("", "Skills");
        press("Healing", "Untrained");
        assertThat(figure().pose()).isEqualTo(View.Figure.Pose.TURNING);
        press("", "Looks");
        var before = figure().likeness();
        press("Hair colour", "›");
        assertThat(figure().likeness()).isNotEqualTo(before);

        create("Wren");

        var made = sent(CreateCharacter.class);
        assertThat(made.gender()).isEqualTo(Gender.FEMALE);
        assertThat(List.of(made.strength(), made.quickness(), made.self()))
                .containsExactly(39, 100, 11);
        assertThat(made.skills().get(Skill.HEALING.value())).isEqualTo(Training.UNTRAINED);
        assertThat(made.skills().get(Skill.MISSILE_WEAPONS.value()))
                .isEqualTo(Training.SPECIALIZED);
        assertThat(made.looks().hairColor()).isEqualTo(1);
        assertThat(ends).containsExactly(Optional.of("Wren"));
    }

    @Test
    void aRefusedNameCostsNoneOfTheChoices() {
        edit();
        var taken = at.bot.characters().getFirst();
        assertThat(button("", "Create").isEnabled()).isFalse();
        press("", "Female");

        create(taken);

        assertThat(at.complaints).hasSize(1);
        assertThat(ends).isEmpty();
        assertThat(button("", "Female").isChosen()).isTrue();
        assertThat(button("", "Create").isEnabled()).isTrue();
    }

    @Test
    void theBarberSendsNothingUntilTheLooksAreTaken() throws IOException {
        new RecordSet().write(FileKind.LANGUAGE, folder.resolve(FileKind.LANGUAGE.fileName()));
        // The practice DATs have no heads that a barber could offer.
        sitDown(ConnectOptions.practice().withDats(MadeUpHeritages.writeTo(folder)));
        assertThat(at.shows("barber")).isFalse();
        var none = DataId.NONE;
        var offer =
                new BarberStyle(
                        none, none, none, none, none, none, none, none, none, none, none, none,
                        none, none, 0, 0);
        offer(offer);
        assertThat(at.button("barber", "Take these looks").isEnabled()).isFalse();
        at.press("barber", "›");
        at.press("barber", "As I was");
        assertThat(at.button("barber", "Take these looks").isEnabled()).isFalse();
        at.panel("barber").closed();
        assertThat(at.shows("barber")).isFalse();
        assertThat(sent).noneMatch(FinishBarber.class::isInstance);

        offer(offer);
        // The offer has none of the DAT files' looks, so each has to be chosen.
        for (int i = 0; i < nextButtons().size(); i++) {
            nextButtons().get(i).press().run();
        }
        for (int i = 0; i < shades().size(); i++) {
            shades().get(i).setter().accept(0.5);
        }
        at.press("barber", "Take these looks");

        assertThat(sent(FinishBarber.class).style().hairPalette()).isNotEqualTo(none);
        assertThat(at.shows("barber")).isFalse();
    }

    private List<View.Button> nextButtons() {
        return ViewSearch.all(at.panel("barber").view(at.bot.world()), View.Button.class)
                .filter(button -> button.label().equals("›"))
                .toList();
    }

    private List<View.Bar> shades() {
        return ViewSearch.all(at.panel("barber").view(at.bot.world()), View.Bar.class).toList();
    }

    private void offer(BarberStyle style) {
        Disguises.tell(session, new EventMessage(at.bot.self().guid(), 0, new StartBarber(style)));
        at.settle();
    }

    private void edit() {
        sitDown(ConnectOptions.practice());
        at.bot.logOff().await();
        editor = new CharacterEditor(at.actions, at.bot.creation(), ends::add);
    }

    private void create(String name) {
        ViewSearch.field(editor.view(null), "Character name").draft().typed(name);
        press("", "Create");
        at.settle();
    }

    private void press(String after, String label) {
        assertThat(button(after, label).isEnabled()).as(label + " is enabled").isTrue();
        button(after, label).press().run();
    }

    private View.Button button(String after, String label) {
        return ViewSearch.button(editor.view(null), after, label);
    }

    private View.Figure figure() {
        return ViewSearch.all(editor.view(null), View.Figure.class).findFirst().orElseThrow();
    }

    private List<String> words() {
        return PanelDriver.words(editor.view(null));
    }

    private <T> T sent(Class<T> type) {
        var all = sent.stream().filter(type::isInstance).map(type::cast).toList();
        assertThat(all).hasSize(1);
        return all.getFirst();
    }
}
