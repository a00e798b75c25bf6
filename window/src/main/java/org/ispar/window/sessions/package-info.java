/** What the window shows, a live session or a capture, and how it gets there. No GL. */
@NullMarked
package org.ispar.window.sessions;

import org.jspecify.annotations.NullMarked;
