/** For a bot's own tests. Start at {@link org.ispar.testkit.PracticeWorld}. */
package org.ispar.testkit;
