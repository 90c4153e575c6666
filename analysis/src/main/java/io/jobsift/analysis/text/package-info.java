/** Cuts bytes into clean lines, and takes wrappers and prefixes off each to leave its message. */
@NullMarked
package io.jobsift.analysis.text;

import org.jspecify.annotations.NullMarked;
