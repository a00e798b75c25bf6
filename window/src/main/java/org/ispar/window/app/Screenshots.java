package org.ispar.window.app;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glReadPixels;

import com.badlogic.gdx.Gdx;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import org.ispar.dat.image.Pixels;
import org.ispar.dat.image.Png;

/** Reads the picture back from the GPU. */
public final class Screenshots {
    private Screenshots() {}

    /** What has been drawn of this frame so far. */
    public static Pixels take() {
        int width = Gdx.graphics.getBackBufferWidth();
        int height = Gdx.graphics.getBackBufferHeight();
        var rows = new int[width * height];
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, rows);
        return Pixels.of(width, height, (x, y) -> 0xFF000000 | rows[(height - 1 - y) * width + x]);
    }

    /** Writes a picture under the time's name, and gives its file. */
    static Path save(Pixels picture, Path folder) throws IOException {
        var file =
                folder.resolve(
                        LocalDateTime.now(ZoneId.systemDefault())
                                        .format(
                                                DateTimeFormatter.ofPattern(
                                                        "yyyy-MM-dd-HHmmss-SSS"))
                                + ".png");
        Files.createDirectories(folder);
        return Files.write(file, Png.encode(picture), StandardOpenOption.CREATE_NEW);
    }
}
