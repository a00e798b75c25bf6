/** Applies a capture's sessions to worlds, on the capture's clock. */
package org.ispar.capture.replay;
