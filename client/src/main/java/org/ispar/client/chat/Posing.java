package org.ispar.client.chat;

import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Task;
import org.ispar.client.movement.Locomotion;
import org.ispar.world.WorldSnapshot;

/**
 * Acts out poses. The motion and the words reach others apart: the one with the player's keys, the
 * other as chat.
 */
record Posing(Locomotion locomotion) {
    /** The retail client queues no more motions than this. */
    private static final int MAX_POSES = 6;

    CompletableFuture<WorldSnapshot> pose(Task task, ChatPose pose) {
        Checks.require(
                locomotion.pose(pose.motion()),
                "You can pose only in peace mode, on your feet, and for a pose that lasts, standing still.");
        return describe(task, pose);
    }

    /** As in retail, a pose that can't be struck just now still has its words. */
    CompletableFuture<WorldSnapshot> say(Task task, ChatPoses.Line line) {
        boolean speaks = line.poses().isEmpty() || !line.speech().isEmpty();
        Checks.require(
                line.poses().size() <= MAX_POSES,
                "A line can have " + MAX_POSES + " poses at most.");
        if (speaks) {
            Speech.requireSpeakable(line.speech());
        }
        var steps = task.done();
        for (var pose : line.poses()) {
            steps =
                    steps.thenCompose(_ -> {
                        var _ = locomotion.pose(pose.motion());
                        return describe(task, pose);
                    });
        }
        return speaks
                ? steps.thenCompose(_ -> Speech.say(task, line.speech())).thenApply(Answer::world)
                : steps;
    }

    private static CompletableFuture<WorldSnapshot> describe(Task task, ChatPose pose) {
        return pose.text().isBlank()
                ? task.done()
                : Speech.describePose(task, pose.textFor(task.world().player()))
                        .thenApply(Answer::world);
    }
}
