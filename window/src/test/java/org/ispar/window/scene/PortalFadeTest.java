package org.ispar.window.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PortalFadeTest {
    private final PortalFade portalSpace = new PortalFade();

    @Test
    void itHidesADestinationUntilThatIsLoaded() {
        portalSpace.drop();
        portalSpace.advance(2, false, false);
        assertThat(portalSpace.share()).isOne();

        portalSpace.advance(2, false, true);
        assertThat(portalSpace.share()).isZero();
    }

    @Test
    void landThatStreamsInLaterDoesNotCloseIt() {
        portalSpace.advance(2, false, true);
        portalSpace.advance(2, false, false);

        assertThat(portalSpace.share()).isZero();
    }

    @Test
    void aTeleportThatNeverEndsDoesNotBlindThePlayer() {
        portalSpace.advance(2, true, true);
        assertThat(portalSpace.share()).isOne();

        portalSpace.advance(20, true, true);
        assertThat(portalSpace.share()).isZero();
    }
}
