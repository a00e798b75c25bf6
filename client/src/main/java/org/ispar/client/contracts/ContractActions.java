package org.ispar.client.contracts;

import java.util.Optional;
import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.ContractDescription;
import org.ispar.client.abilities.Contracts;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Request;
import org.ispar.client.action.Tasks;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.core.identity.ContractId;
import org.ispar.core.space.Position;
import org.ispar.dat.Dats;
import org.ispar.dat.record.table.ContractTable;
import org.ispar.protocol.message.social.AbandonContract;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Contract;

/** Describes and abandons contracts. */
public record ContractActions(Tasks tasks, Optional<GameFiles> files) implements Contracts {
    @Override
    public Optional<ContractDescription> describe(ContractId id) {
        return files.map(found ->
                        Dats.unlessDamaged(
                                () -> found.dats().find(ContractTable.class, ContractTable.ID)))
                .map(table -> table.contracts().find(id.value()))
                .map(Described::new);
    }

    @Override
    public Action<WorldSnapshot> abandon(Contract contract) {
        Predicate<WorldSnapshot> isGone =
                world ->
                        world.player().contracts().stream()
                                .noneMatch(held -> held.id().equals(contract.id()));
        return tasks.act(
                Lane.ADVANCEMENT,
                task -> {
                    Checks.require(!isGone.test(task.world()), "You hold no such contract.");
                    return task.ask(
                                    Request.immediate(
                                                    "giving up the contract",
                                                    new AbandonContract(contract.id().value()))
                                            .doneWhenWorld(isGone))
                            .thenApply(Answer::world);
                });
    }

    private record Described(ContractTable.Row row) implements ContractDescription {
        @Override
        public String name() {
            return row.name();
        }

        @Override
        public String text() {
            return row.description();
        }

        @Override
        public Optional<String> progress(int count) {
            return given(row.progress().replace("%d", String.valueOf(count)));
        }

        @Override
        public Optional<String> startNpc() {
            return given(row.startNpc());
        }

        @Override
        public Optional<String> endNpc() {
            return given(row.endNpc());
        }

        @Override
        public Optional<Position> start() {
            return given(row.start());
        }

        @Override
        public Optional<Position> end() {
            return given(row.end());
        }

        @Override
        public Optional<Position> area() {
            return given(row.area());
        }

        private static Optional<String> given(String text) {
            return Optional.of(text).filter(words -> !words.isBlank());
        }

        private static Optional<Position> given(Position place) {
            return Optional.of(place).filter(known -> known.cell().value() != 0);
        }
    }
}
