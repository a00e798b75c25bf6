package org.ispar.window.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PortalFadeTest {
    private final PortalFade curtain = new PortalFade();

    @Test
    void itHidesADestinationUntilThatIsLoaded() {
        curtain.drop();
        curtain.advance(2, false, false);
        assertThat(curtain.share()).isOne();

        curtain.advance(2, false, true);
        assertThat(curtain.share()).isZero();
    }

    @Test
    void landThatStreamsInLaterDoesNotCloseIt() {
        curtain.advance(2, false, true);
        curtain.advance(2, false, false);

        assertThat(curtain.share()).isZero();
    }

    @Test
    void aTeleportThatNeverEndsDoesNotBlindThePlayer() {
        curtain.advance(2, true, true);
        assertThat(curtain.share()).isOne();

        curtain.advance(20, true, true);
        assertThat(curtain.share()).isZero();
    }
}
