/** What a process must ask Windows itself for, since Java would go through a code page. */
@NullMarked
package org.ispar.cli.windows;

import org.jspecify.annotations.NullMarked;
