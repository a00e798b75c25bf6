package org.ispar.client.titles;

import java.util.Optional;
import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.abilities.Titles;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Request;
import org.ispar.client.action.Tasks;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.TitleId;
import org.ispar.dat.Dats;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.TextHash;
import org.ispar.dat.record.table.EnumMapper;
import org.ispar.dat.record.table.StringTable;
import org.ispar.protocol.message.social.ShowTitle;
import org.ispar.world.WorldSnapshot;

/** Names and shows titles. */
public record TitleActions(Tasks tasks, Optional<GameFiles> files) implements Titles {
    private static final DataId KEYS = new DataId(0x22000041);
    private static final DataId WORDS = new DataId(0x2300000E);

    @Override
    public Optional<String> name(TitleId title) {
        return find(EnumMapper.class, KEYS)
                .map(keys -> keys.names().find(title.value()))
                .flatMap(key ->
                        find(StringTable.class, WORDS)
                                .map(words -> words.texts().find(TextHash.of(key))))
                .map(text -> String.join("", text.pieces()));
    }

    @Override
    public Action<WorldSnapshot> show(TitleId title) {
        Predicate<WorldSnapshot> isShown =
                world -> world.player().shownTitle().equals(Optional.of(title));
        return tasks.act(
                Lane.ADVANCEMENT,
                task -> {
                    // ACE would grant it.
                    Checks.require(
                            task.world().player().titles().contains(title),
                            "You have not earned that title.");
                    return isShown.test(task.world())
                            ? task.done()
                            : task.ask(
                                            Request.immediate(
                                                            "the title",
                                                            new ShowTitle(title.value()))
                                                    .doneWhenWorld(isShown))
                                    .thenApply(Answer::world);
                });
    }

    private <T extends DatRecord> Optional<T> find(Class<T> type, DataId id) {
        return files.flatMap(found ->
                Optional.ofNullable(Dats.<T>unlessDamaged(() -> found.dats().find(type, id))));
    }
}
