/** What the panels and the controls may ask of the window, and what the window calls on them. */
@NullMarked
package org.ispar.window.services;

import org.jspecify.annotations.NullMarked;
