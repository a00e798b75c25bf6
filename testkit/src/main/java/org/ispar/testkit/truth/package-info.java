/** The practice server's truth, as a test sees it and as it compares with a client's world. */
package org.ispar.testkit.truth;
