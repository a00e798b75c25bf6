/**
 * What Ispar keeps for the user: small JSON files that carry a schema version and are never half
 * written.
 */
package org.ispar.commands.settings;
