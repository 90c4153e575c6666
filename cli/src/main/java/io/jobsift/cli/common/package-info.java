/** What all commands share: the home, errors, output and safe terminal text. */
@NullMarked
package io.jobsift.cli.common;

import org.jspecify.annotations.NullMarked;
