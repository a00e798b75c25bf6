/**
 * The actors that draw views. Each is changed in place to match a new view, so focus, scrolling and
 * clicks survive.
 */
@NullMarked
package org.ispar.window.panels.widgets;

import org.jspecify.annotations.NullMarked;
