/** The steps that use, open, inspect and shop. */
package org.ispar.client.actions.use;
