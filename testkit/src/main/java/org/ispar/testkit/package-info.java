/**
 * For a bot's own tests. Start at {@link org.ispar.testkit.PracticeWorld}.
 *
 * <p>Only Ispar implements the interfaces here other than {@link
 * org.ispar.testkit.PracticeWorld.Program}, and they may gain methods in any release.
 */
package org.ispar.testkit;
