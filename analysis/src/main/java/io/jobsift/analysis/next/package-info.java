/**
 * What follows from finished reports: the action to take, the hosts to avoid, and one report for all tasks of an
 * array.
 */
@NullMarked
package io.jobsift.analysis.next;

import org.jspecify.annotations.NullMarked;
