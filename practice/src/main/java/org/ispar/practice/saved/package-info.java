/** Characters that outlast the server: their text, and the file that holds it. */
@NullMarked
package org.ispar.practice.saved;

import org.jspecify.annotations.NullMarked;
