/** The steps that move things between packs, the ground and other hands. */
package org.ispar.client.actions.items;
