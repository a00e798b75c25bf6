/** What the start screen finds outside the game: the community's servers, DAT folders and files. */
@NullMarked
package org.ispar.window.launcher;

import org.jspecify.annotations.NullMarked;
