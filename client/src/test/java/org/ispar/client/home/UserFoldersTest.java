package org.ispar.client.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFoldersTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, UNUSED, me/.config/ispar, me/.cache/ispar",
        "Linux, XDG_CACHE_HOME, me/.config/ispar, chosen/ispar",
        "Mac OS X, UNUSED, me/Library/Application Support/ispar, me/Library/Caches/ispar",
        "Windows 11, APPDATA, chosen/ispar, me/ispar",
        "Windows 11, ISPAR_HOME, chosen, chosen/cache",
    })
    void eachSystemHasItsOwnPlaces(String system, String variable, Path settings, Path cache) {
        assertThat(UserFolders.of(Map.of(variable, "chosen"), system, Path.of("me")))
                .isEqualTo(new UserFolders(settings, cache));
    }
}
