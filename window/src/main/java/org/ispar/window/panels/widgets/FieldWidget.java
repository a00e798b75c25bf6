package org.ispar.window.panels.widgets;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.ui.TextArea;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;

/** Edits a draft. While it has the keyboard, no key reaches the game. */
final class FieldWidget implements Presenter, Draft.Editor {
    private final WidgetContext context;
    private final Draft draft;
    private final TextField field;
    private View.Field shown;

    FieldWidget(WidgetContext context, View.Field view) {
        this.context = context;
        this.shown = view;
        this.draft = view.draft();
        this.field =
                view.lines() > 1 ? page(view.lines()) : new TextField("", context.theme().field());
        field.setMaxLength(draft.maxLength());
        field.setOnlyFontChars(false);
        field.setPasswordCharacter('•');
        field.setPasswordMode(draft.isSecret());
        field.setFocusTraversal(!draft.hasMeaningFor(Draft.Key.TAB));
        field.setTextFieldFilter((_, typed) -> typed != '\t');
        field.addListener(
                new ChangeListener() {
                    @Override
                    public void changed(ChangeEvent event, Actor actor) {
                        draft.typed(field.getText());
                        context.changed().run();
                    }
                });
        field.addListener(
                new InputListener() {
                    @Override
                    public boolean keyDown(InputEvent event, int key) {
                        press(key);
                        context.changed().run();
                        return true;
                    }
                });
    }

    @Override
    public Actor actor() {
        return field;
    }

    @Override
    public boolean show(View view) {
        if (!(view instanceof View.Field next) || !next.draft().equals(draft)) {
            return false;
        }
        shown = next;
        field.setMessageText(next.hint());
        field.setName(next.hint());
        if (field.getStage() == null) {
            attachOnceShown();
        }
        return true;
    }

    @Override
    public void replace(String text) {
        if (!text.equals(field.getText())) {
            field.setText(text);
            field.setCursorPosition(text.length());
        }
    }

    @Override
    public void setFocused(boolean focused) {
        var stage = field.getStage();
        if (stage == null) {
            draft.detach(this);
            attachOnceShown();
            if (focused) {
                draft.focus();
            }
        } else if (focused) {
            stage.setKeyboardFocus(field);
        } else {
            stage.unfocus(field);
        }
    }

    /** An action first runs once the field is on the stage, where it can take the keyboard. */
    private void attachOnceShown() {
        if (!field.hasActions()) {
            field.addAction(Actions.run(() -> draft.attach(this)));
        }
    }

    private TextField page(int lines) {
        var area = new TextArea("", context.theme().field());
        area.setPrefRows(lines);
        return area;
    }

    private void press(int key) {
        switch (key) {
            case Input.Keys.ENTER, Input.Keys.NUMPAD_ENTER -> shown.enter().run();
            case Input.Keys.ESCAPE -> {
                setFocused(false);
                draft.press(Draft.Key.ESCAPE);
            }
            case Input.Keys.UP -> draft.press(Draft.Key.UP);
            case Input.Keys.DOWN -> draft.press(Draft.Key.DOWN);
            case Input.Keys.TAB -> draft.press(Draft.Key.TAB);
            default -> {}
        }
    }
}
