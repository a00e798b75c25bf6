/**
 * {@code ispar rpc}: the console's commands and events as JSON-RPC, for programs in any language.
 */
@NullMarked
package org.ispar.cli.rpc;

import org.jspecify.annotations.NullMarked;
