/** Going far without walking: the recalls that need no spell, and dying on purpose. */
package org.ispar.client.recall;
