/** Books and inscriptions. */
package org.ispar.protocol.message.book;
