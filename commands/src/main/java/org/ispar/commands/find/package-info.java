/** Finding a thing on any of the user's characters: what each carries is saved as it plays. */
@NullMarked
package org.ispar.commands.find;

import org.jspecify.annotations.NullMarked;
