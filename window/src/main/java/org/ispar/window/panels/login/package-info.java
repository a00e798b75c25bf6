/** The screens before and after play: connecting, choosing a character, and a lost connection. */
@NullMarked
package org.ispar.window.panels.login;

import org.jspecify.annotations.NullMarked;
