/**
 * The API that bots use. Start at {@link org.ispar.client.Ispar#connect()}, which gives a {@link
 * org.ispar.client.Bot}.
 *
 * <p>Only Ispar implements the interfaces here other than {@link org.ispar.client.Listener}, and
 * they may gain methods in any release.
 */
package org.ispar.client;
