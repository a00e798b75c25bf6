/** What live sessions cost: to start, to keep, to act with, and by the thousand. */
@NullMarked
package org.ispar.bench.session;

import org.jspecify.annotations.NullMarked;
