/** Terms that only messages use. One moves to {@code core.terms} when the API comes to need it. */
package org.ispar.core.wire.terms;
