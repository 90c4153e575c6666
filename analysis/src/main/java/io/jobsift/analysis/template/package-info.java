/** Masks a message's numbers and ids, so that repeats share one template, and tells that template's shape. */
@NullMarked
package io.jobsift.analysis.template;

import org.jspecify.annotations.NullMarked;
