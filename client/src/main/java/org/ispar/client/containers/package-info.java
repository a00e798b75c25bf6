/** Opening and closing chests, corpses and doors. */
package org.ispar.client.containers;
