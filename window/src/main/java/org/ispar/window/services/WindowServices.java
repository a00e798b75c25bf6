package org.ispar.window.services;

import com.badlogic.gdx.scenes.scene2d.Stage;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.ispar.client.home.UserFolders;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.dat.Dats;
import org.ispar.window.camera.Orbit;
import org.ispar.window.keys.KeyBindings;
import org.ispar.window.scene.FigureScene;
import org.ispar.window.sessions.Flashback;
import org.ispar.window.sessions.Sessions;
import org.ispar.world.WorldSnapshot;

/**
 * What the panels may ask of the window. It is for the render thread, unless a method says
 * otherwise.
 */
public interface WindowServices {
    /**
     * Drawn over the scene, and offered all input first. It acts and is drawn by the window. One
     * unit is {@link #scale} pixels.
     */
    Stage stage();

    /** Pixels to a unit of the stage. */
    float scale();

    /** Connects, chooses a character, and tells how far that has come. */
    Sessions sessions();

    /** The world that this frame draws; empty until something is shown. */
    Optional<WorldSnapshot> world();

    Picking picking();

    /** For a figure in a panel. The caller closes it. */
    FigureScene newFigureScene(Dats dats);

    Orbit orbit();

    /** While it has a replay, the scene draws that in place of {@link #world}. */
    Flashback flashback();

    UserFolders folders();

    KeyBindings keys();

    /** The window's settings. Updating writes a file, so do that through {@link #background}. */
    SettingsFile settings();

    /** Runs work on the render thread before a later frame. Any thread may call it. */
    void post(Runnable work);

    /**
     * For work that blocks: each task gets a virtual thread. Closing the window waits a moment for
     * them.
     */
    Executor background();

    /** Takes up changed settings now, rather than within a second. */
    void rescale();

    FrameReport report();

    /** Closes the window, which logs off. */
    void quit();
}
