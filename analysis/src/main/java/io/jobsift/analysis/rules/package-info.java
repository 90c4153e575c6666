/** Reads rule files, and finds the rules that match a message in linear time. */
@NullMarked
package io.jobsift.analysis.rules;

import org.jspecify.annotations.NullMarked;
