package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.button;

import org.ispar.window.panels.find.FindForm;
import org.ispar.window.panels.view.View;
import org.jspecify.annotations.Nullable;

/** Searches the characters' saved inventories, with nobody logged in. */
record FindPage(FindForm form, Runnable back) implements ScreenPage {
    @Override
    public void open() {
        form.open();
    }

    @Override
    public View view(@Nullable View trouble) {
        return ScreenPage.headed(
                "Find it on any character", WIDE - 160, form.view(), trouble, button("Back", back));
    }
}
