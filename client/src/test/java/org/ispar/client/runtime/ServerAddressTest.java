package org.ispar.client.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerAddressTest {
    @ParameterizedTest
    @CsvSource({
        "example.org, example.org:9000",
        "' 127.0.0.1:9050 ', 127.0.0.1:9050",
        "[::1], [::1]:9000",
        "[::1]:7, [::1]:7"
    })
    void anAddressIsAHostAndPerhapsAPort(String typed, String meant) {
        assertThat(ServerAddress.parse(typed)).hasToString(meant);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ":9000",
                "host:",
                "host:0",
                "host:65535",
                "host:port",
                "udp://host",
                "me:secret@host"
            })
    void anythingElseIsRefusedWithoutRepeatingWhatMayBeAPassword(String typed) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ServerAddress.parse(typed))
                .withMessageNotContaining("secret");
    }
}
