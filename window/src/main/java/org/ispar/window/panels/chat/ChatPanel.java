package org.ispar.window.panels.chat;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.spring;
import static org.ispar.window.panels.view.Views.tabs;

import java.util.List;
import org.ispar.core.terms.CharacterOption;
import org.ispar.window.panels.base.Hotkey;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;

/** What is heard, in tabs, over the line to type in. */
public final class ChatPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "chat", "Chat", PanelSpec.Kind.FIXTURE, 404, PanelPosition.bottom(0, 8, 8));
    private static final float SHORT = 119;
    private static final float TALL = 400;

    private final PanelActions actions;
    private final ChatLog log;
    private final Prompt prompt;
    private ChatLog.Tab tab = ChatLog.Tab.ALL;
    private ChatChoice choice = ChatChoice.SAY;
    private boolean isChoosing;
    private boolean isTall;

    /** With what {@code /quit} does. */
    public ChatPanel(PanelActions actions, ChatLog log, Runnable quit) {
        this.actions = actions;
        this.log = log;
        this.prompt = new Prompt(actions, line -> log.answer(tab, line), this::speak, quit);
        prompt.draft()
                .on(
                        Draft.Key.ESCAPE,
                        () -> {
                            isChoosing = false;
                            prompt.putAway();
                        });
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public View view(WorldSnapshot world) {
        var all = List.of(ChatLog.Tab.values());
        boolean isLive = actions.bot().isPresent();
        boolean showsTimes = !isLive || world.player().option(CharacterOption.DISPLAY_TIMESTAMPS);
        return column(
                        row(
                                        tabs(
                                                        all.size(),
                                                        all,
                                                        tab,
                                                        Formats::title,
                                                        chosen -> tab = chosen)
                                                .wide(250),
                                        spring(),
                                        isLive
                                                ? button(
                                                                "Times",
                                                                () ->
                                                                        actions.ask(bot ->
                                                                                bot.setOption(
                                                                                        CharacterOption
                                                                                                .DISPLAY_TIMESTAMPS,
                                                                                        !showsTimes)))
                                                        .small()
                                                        .chosen(showsTimes)
                                                : null,
                                        button(isTall ? "Less" : "More", () -> isTall = !isTall)
                                                .small())
                                .gap(2),
                        new View.Transcript(
                                log.of(tab),
                                showsTimes,
                                isTall ? TALL : SHORT,
                                isLive ? prompt::tell : _ -> {}),
                        isLive ? input() : null)
                .gap(4);
    }

    @Override
    public List<Hotkey> hotkeys() {
        // The slash itself is typed just after its key has given the line the keyboard.
        return List.of(
                new Hotkey("chat.talk", "Talk", "Enter", _ -> prompt.open()),
                new Hotkey("chat.command", "Type a command", "/", _ -> prompt.open()));
    }

    private View input() {
        return column(
                        isChoosing
                                ? tabs(
                                        4,
                                        List.of(ChatChoice.values()),
                                        choice,
                                        ChatChoice::label,
                                        this::choose)
                                : row(),
                        row(
                                        button(choice.label(), this::toggleChoices)
                                                .chosen(choice != ChatChoice.SAY),
                                        field(
                                                        prompt.draft(),
                                                        "Press Enter to talk, or type /help",
                                                        prompt::send)
                                                .grow())
                                .gap(4))
                .gap(isChoosing ? 4 : 0);
    }

    private void toggleChoices() {
        isChoosing = !isChoosing;
        prompt.draft().focus();
    }

    private void choose(ChatChoice chosen) {
        choice = chosen;
        isChoosing = false;
        prompt.draft().focus();
    }

    private void speak(String text) {
        isChoosing = false;
        actions.ask(bot -> choice.say(bot, text));
    }
}
