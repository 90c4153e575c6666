/** Takes job output from outside: limits it, gives it the token's owner, validates and redacts it, and stores it. */
@NullMarked
package io.jobsift.server.intake;

import org.jspecify.annotations.NullMarked;
