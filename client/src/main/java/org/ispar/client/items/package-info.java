/** Moving things: picking up, dropping and giving, stacks, looting and salvaging. */
package org.ispar.client.items;
