/** Breaks a real cluster under load, or runs a stack for long, and checks what it then says and keeps. */
@NullMarked
package io.jobsift.bench.drill;

import org.jspecify.annotations.NullMarked;
