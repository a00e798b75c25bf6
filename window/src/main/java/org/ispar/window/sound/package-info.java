/** Sounds of objects and of the landscape; silence where there is no device. */
@NullMarked
package org.ispar.window.sound;

import org.jspecify.annotations.NullMarked;
