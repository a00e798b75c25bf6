/**
 * The API that bots use. Start at {@link org.ispar.client.Ispar#connect()}, which gives a {@link
 * org.ispar.client.Bot}.
 */
package org.ispar.client;
