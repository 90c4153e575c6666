/** The records that stages send each other. They stand apart because data goes both ways between stages. */
@NullMarked
package io.jobsift.processors.message;

import org.jspecify.annotations.NullMarked;
