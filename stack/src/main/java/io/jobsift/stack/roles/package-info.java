/** Starts and stops the long-running roles, and reports their health. */
@NullMarked
package io.jobsift.stack.roles;

import org.jspecify.annotations.NullMarked;
