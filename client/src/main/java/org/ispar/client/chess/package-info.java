/** Playing chess. */
package org.ispar.client.chess;
