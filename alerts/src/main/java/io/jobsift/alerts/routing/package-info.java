/** The receivers of a site, and which incidents each of them gets. */
@NullMarked
package io.jobsift.alerts.routing;

import org.jspecify.annotations.NullMarked;
