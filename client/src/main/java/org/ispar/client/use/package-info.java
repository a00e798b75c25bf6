/** Using one thing: whether it may be used, the request, and how to tell what came of it. */
package org.ispar.client.use;
