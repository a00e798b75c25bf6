package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.scroll;
import static org.ispar.window.panels.view.Views.spring;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.text;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.ispar.commands.text.SafeText;
import org.ispar.window.launcher.FileDialogs;
import org.ispar.window.launcher.ListedServer;
import org.ispar.window.launcher.ServerList;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PathField;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.jspecify.annotations.Nullable;

/**
 * The community's servers. Nothing is fetched until the player presses the button, and no listed
 * server is contacted.
 */
final class ServerListPage implements ScreenPage {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    private final PanelActions actions;
    private final String address;
    private final Consumer<ListedServer> pick;
    private final Runnable back;
    private final PathField file;
    private final Draft search = Draft.of(60);
    private @Nullable ServerList list;
    private @Nullable ListedServer chosen;
    private boolean isLoading;

    ServerListPage(
            PanelActions actions, String address, Consumer<ListedServer> pick, Runnable back) {
        this.actions = actions;
        this.address = address;
        this.pick = pick;
        this.back = back;
        this.file =
                new PathField(
                        "Or a copy of Servers.xml",
                        () -> FileDialogs.file("Server lists", "xml"),
                        actions,
                        path -> load(() -> ServerList.read(path)));
    }

    @Override
    public View view(@Nullable View trouble) {
        return list == null ? sources(trouble) : servers(list);
    }

    private View sources(@Nullable View trouble) {
        return ScreenPage.headed(
                "The community's servers",
                WIDE - 120,
                remark(
                        "Anyone may add a server to this list, and nobody vouches for them. It is fetched from"),
                faint(SafeText.escape(address)).flowing(View.Flow.CENTRE),
                button(
                                isLoading ? "Fetching…" : "Fetch the list",
                                () -> load(() -> ServerList.fetch(address, TIMEOUT)))
                        .chosen(true)
                        .enabled(!isLoading),
                file.view(file::browse),
                trouble,
                button("Back", back));
    }

    private View servers(ServerList loaded) {
        var words = search.text().strip().toLowerCase(Locale.ROOT);
        var found =
                loaded.servers().stream()
                        .filter(server ->
                                String.join(
                                                " ",
                                                server.name(),
                                                server.description(),
                                                traits(server))
                                        .toLowerCase(Locale.ROOT)
                                        .contains(words))
                        .toList();
        var current =
                found.stream()
                        .filter(server -> server.equals(chosen))
                        .findFirst()
                        .or(() -> found.stream().findFirst());
        Runnable use = () -> current.ifPresent(pick);
        return ScreenPage.headed(
                "The community's servers",
                WIDE,
                field(search, "Search", use),
                longList(
                        300,
                        found,
                        server -> line(server, current.equals(Optional.of(server))),
                        "No server matches."),
                scroll(56, text(current.map(ListedServer::description).orElse("")).wrapped()),
                loaded.leftOut() == 0
                        ? null
                        : faint(
                                "Entries left out because their address is not usable: "
                                        + loaded.leftOut()),
                row(
                        button("Back", back),
                        button("Another list", () -> list = null),
                        spring(),
                        button("Log in there", use).chosen(true).enabled(current.isPresent())));
    }

    private View line(ListedServer server, boolean isChosen) {
        return entry(
                        isChosen,
                        new View.Sized(strong(server.name()), 220, 22),
                        text(server.address()).grow(),
                        faint(traits(server)).flowing(View.Flow.RIGHT).wide(150))
                .with(
                        MouseActions.NONE
                                .onClick(() -> chosen = server)
                                .onUse(() -> pick.accept(server)));
    }

    private static String traits(ListedServer server) {
        return String.join(" · ", server.traits());
    }

    private void load(Blocking<ServerList> source) {
        isLoading = true;
        actions.compute(
                source::orThrow,
                loaded -> {
                    isLoading = false;
                    list = loaded;
                    search.focus();
                },
                () -> isLoading = false);
    }
}
