/** Background threads that outlast the outages of the services that they use. */
@NullMarked
package io.jobsift.worker;

import org.jspecify.annotations.NullMarked;
