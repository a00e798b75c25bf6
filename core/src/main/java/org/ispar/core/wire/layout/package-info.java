/**
 * The annotations with which a record states its layout, once. From them the {@code codegen} module
 * derives its reader, its writer and its listing of fields. Start at {@link
 * org.ispar.core.wire.layout.Wire}.
 */
package org.ispar.core.wire.layout;
