/** Panels about the client itself: options, keys, the inspector, plugins and replays. */
@NullMarked
package org.ispar.window.panels.tools;

import org.jspecify.annotations.NullMarked;
