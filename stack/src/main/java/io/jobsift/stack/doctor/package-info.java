/** Looks at a set-up and says what is wrong with it. It changes nothing. */
@NullMarked
package io.jobsift.stack.doctor;

import org.jspecify.annotations.NullMarked;
