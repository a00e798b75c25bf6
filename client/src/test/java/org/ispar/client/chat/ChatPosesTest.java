package org.ispar.client.chat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.wire.Table;
import org.ispar.dat.record.table.ChatPoseTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChatPosesTest {
    /** Laid out as the retail file's table is, with made-up rows. */
    private final ChatPoses poses =
            ChatPoses.of(
                    new ChatPoseTable(
                            ChatPoseTable.ID,
                            Table.of(
                                    8,
                                    Map.of(
                                            "bow deep",
                                            "BowDeepState",
                                            "hush",
                                            "TALKTOTHEHANDSTATE",
                                            "flee",
                                            "RunForward",
                                            "odd",
                                            "NoSuchMotion",
                                            "mute",
                                            "Wave")),
                            Table.of(
                                    8,
                                    Map.of(
                                            "BowDeepState",
                                            texts("bows."),
                                            "TALKTOTHEHANDSTATE",
                                            texts("lifts %p hand."),
                                            "RunForward",
                                            texts("runs."),
                                            "NoSuchMotion",
                                            texts("?")))));

    @Test
    void aTableOffersItsWholeRowsThatNameAnEmoteInAnyCase() {
        assertThat(poses.names()).containsExactly("bow deep", "hush");
        assertThat(poses.find("HUSH"))
                .contains(new ChatPose(MotionCommand.TALKTOTHE_HAND_STATE, "lifts %p hand."));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    *Bow Deep*           | 1 | ''
                    *hush* now <hush>    | 2 | now
                    *wave* costs $1 \\\\ <b> | 0 | *wave* costs $1 \\\\ <b>
                    2*3 < 7              | 0 | 2*3 < 7
                    *so* *hush*          | 1 | *so*
                    """)
    void onlyPosesAreCutOutOfSpeech(String text, int count, String speech) {
        var line = poses.split(text);

        assertThat(line.poses()).hasSize(count);
        assertThat(line.speech()).isEqualTo(speech);
    }

    private static ChatPoseTable.Texts texts(String others) {
        return new ChatPoseTable.Texts("", others);
    }
}
