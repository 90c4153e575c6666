/** Creates jobsift's topics and index templates, and asks Kafka about them. */
@NullMarked
package io.jobsift.stack.admin;

import org.jspecify.annotations.NullMarked;
