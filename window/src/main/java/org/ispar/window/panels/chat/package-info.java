/** What is heard, and the line to type in. */
@NullMarked
package org.ispar.window.panels.chat;

import org.jspecify.annotations.NullMarked;
