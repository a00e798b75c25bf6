/**
 * One type for each kind of name, so that a guid can't be passed for a data id, nor a session's own
 * number be stored as content. There is deliberately no common supertype.
 *
 * <p>Only Ispar implements {@link org.ispar.core.identity.EntityId}.
 */
package org.ispar.core.identity;
