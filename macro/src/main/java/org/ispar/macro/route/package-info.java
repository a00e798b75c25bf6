/** VTank's routes. Start at {@link org.ispar.macro.route.NavRoute}. */
package org.ispar.macro.route;
