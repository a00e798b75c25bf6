package org.ispar.dat.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.ispar.core.wire.WireReader;
import org.ispar.dat.record.table.ChatPoseTable;
import org.junit.jupiter.api.Test;

class ChatPoseTableTest {
    @Test
    void eachTextIsPaddedToAWord() {
        var poses = "0100 2000" + "0200 6869" + "0400 57617665 0000";
        var texts = "0100 2000" + "0400 57617665 0000" + "0100 61 00" + "0300 626364 000000";
        var bytes = HexFormat.of().parseHex(("0700000E" + poses + texts).replace(" ", ""));

        var table = (ChatPoseTable) Records.read(RecordType.CHAT_POSE_TABLE, new WireReader(bytes));

        assertThat(table.poses().find("hi")).isEqualTo("Wave");
        assertThat(table.texts().find("Wave")).isEqualTo(new ChatPoseTable.Texts("a", "bcd"));
    }
}
