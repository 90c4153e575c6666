/** The web pages. Each has a class that reads what it shows into a view, and a template in src/main/jte. */
@NullMarked
package io.jobsift.server.pages;

import org.jspecify.annotations.NullMarked;
