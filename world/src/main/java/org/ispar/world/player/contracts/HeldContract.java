package org.ispar.world.player.contracts;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.core.identity.ContractId;
import org.ispar.protocol.message.social.ContractStage;
import org.ispar.protocol.message.social.ContractTracker;
import org.ispar.world.player.Contract;

/** A contract, with the time from which its timers count. */
record HeldContract(ContractTracker told, long nanos) implements Contract {
    /** ACE gives a quest that can never be repeated a wait of thousands of years. */
    private static final double NEVER_SECONDS = 1e10;

    HeldContract at(long laterNanos) {
        double passed = Math.max(0, laterNanos - nanos) / 1e9;
        return new HeldContract(
                new ContractTracker(
                        told.version(),
                        told.id(),
                        told.stage(),
                        told.timeWhenDone() - passed,
                        told.timeWhenRepeats() - passed),
                laterNanos);
    }

    @Override
    public ContractId id() {
        return new ContractId(told.id());
    }

    @Override
    public Stage stage() {
        if (told.stage().equals(ContractStage.AVAILABLE)) {
            return Stage.AVAILABLE;
        }
        return told.stage().equals(ContractStage.DONE_OR_PENDING_REPEAT)
                ? Stage.DONE
                : Stage.IN_PROGRESS;
    }

    @Override
    public OptionalInt progress() {
        int count = told.stage().value() - ContractStage.PROGRESS_COUNTER.value();
        return count < 0 ? OptionalInt.empty() : OptionalInt.of(count);
    }

    @Override
    public Optional<Duration> timeLeft() {
        return timer(told.timeWhenDone());
    }

    @Override
    public Optional<Duration> timeUntilRepeat() {
        return timer(told.timeWhenRepeats());
    }

    private static Optional<Duration> timer(double seconds) {
        return seconds > 0 && seconds < NEVER_SECONDS
                ? Optional.of(Duration.ofMillis(Math.round(seconds * 1000)))
                : Optional.empty();
    }
}
