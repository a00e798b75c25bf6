/** Sounds of things and of the country; silence where there is no device. */
@NullMarked
package org.ispar.window.sound;

import org.jspecify.annotations.NullMarked;
