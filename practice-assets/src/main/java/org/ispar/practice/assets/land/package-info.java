/** The open air: the islands' ground, what grows on it, the sky, and the Region that ties them. */
package org.ispar.practice.assets.land;
