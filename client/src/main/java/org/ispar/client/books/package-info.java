/** Reading and writing books, and inscribing things. */
package org.ispar.client.books;
