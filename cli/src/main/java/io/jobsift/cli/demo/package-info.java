/** A made-up fleet whose jobs go through the real pipeline, so that every page has something to show. */
@NullMarked
package io.jobsift.cli.demo;

import org.jspecify.annotations.NullMarked;
