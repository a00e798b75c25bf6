package org.ispar.practice.host;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.ispar.core.mapping.ContentMap;
import org.ispar.core.service.PracticeProvider.RunningServer;
import org.ispar.practice.saved.SaveException;
import org.ispar.practice.saved.SaveFile;
import org.ispar.practice.server.PracticeServer;

/**
 * A running server whose characters are saved as they play. What stops that is told in the chat.
 */
final class SavingHost implements RunningServer {
    /** The most play that a crash can lose. */
    private static final long SAVE_SECONDS = 5;

    private final SaveFile file;
    private final CountDownLatch closing = new CountDownLatch(1);
    private final Thread saver =
            Thread.ofVirtual().name("ispar-practice-saver").unstarted(this::saveUntilClosed);
    private final LoopbackHost host;
    private String saved = "";
    private boolean isFailing;

    /** Makes a server with nobody in it. */
    interface Starter {
        LoopbackHost start() throws IOException;
    }

    private SavingHost(LoopbackHost host, SaveFile file) {
        this.host = host;
        this.file = file;
    }

    static SavingHost start(Starter starter, Path folder) throws IOException {
        var file = new SaveFile(folder);
        var host = starter.start();
        String notice = null;
        try {
            boolean isFirst = file.take();
            try {
                restore(host, file);
                notice =
                        isFirst
                                ? null
                                : saveCopy(file, "Another window has the practice world open");
            } catch (SaveException e) {
                host.close();
                host = starter.start();
                notice = setAside(file, e);
            }
        } catch (IOException e) {
            file.close();
            notice = notSaved(file, e.toString());
        }
        var saving = new SavingHost(host, file);
        Optional.ofNullable(notice).ifPresent(saving::tell);
        saving.saver.start();
        return saving;
    }

    @Override
    public InetSocketAddress address() {
        return host.address();
    }

    @Override
    public ContentMap content() {
        return host.content();
    }

    /** It saves once more, and waits for that. */
    @Override
    public void close() {
        closing.countDown();
        try {
            saver.join();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        host.close();
    }

    private static void restore(LoopbackHost host, SaveFile file)
            throws IOException, SaveException {
        var text = file.read().orElse(null);
        if (text == null) {
            return;
        }
        Optional<SaveException> failure =
                host.onServer(server -> {
                    try {
                        server.restoreCharacters(text);
                        return Optional.empty();
                    } catch (SaveException e) {
                        return Optional.of(e);
                    }
                });
        if (failure.isPresent()) {
            throw failure.get();
        }
    }

    private static String setAside(SaveFile file, SaveException cause) throws IOException {
        if (cause.isNewer() || !file.isTaken()) {
            return saveCopy(file, file + " can't be used, since " + cause.getMessage());
        }
        return "%s is damaged: %s. It is kept as %s, and you start over."
                .formatted(file, cause.getMessage(), file.moveAside("damaged"));
    }

    private static String saveCopy(SaveFile file, String why) throws IOException {
        file.takeCopy("copy");
        return "%s. What you do here is saved apart, as %s. To go on with it later, rename it characters.toml."
                .formatted(why, file);
    }

    private static String notSaved(SaveFile file, String cause) {
        return "What you do is not saved, since " + file + " can't be used: " + cause + ".";
    }

    private void saveUntilClosed() {
        try (file) {
            for (boolean isLast = !file.isTaken(); !isLast; save()) {
                isLast = closing.await(SAVE_SECONDS, TimeUnit.SECONDS);
            }
        } catch (IOException | InterruptedException | IllegalStateException e) {
            warn(notSaved(file, e.toString()));
        }
    }

    private void save() {
        var text = host.onServer(PracticeServer::saveCharacters);
        try {
            if (!text.equals(saved)) {
                file.write(text);
                saved = text;
            }
            isFailing = false;
        } catch (IOException e) {
            if (!isFailing) {
                tell(notSaved(file, e.toString()));
            }
            isFailing = true;
        }
    }

    private void tell(String notice) {
        warn(notice);
        var _ =
                host.onServer(server -> {
                    server.postNotice(notice);
                    return notice;
                });
    }

    private static void warn(String notice) {
        System.getLogger(SavingHost.class.getName()).log(System.Logger.Level.WARNING, notice);
    }
}
